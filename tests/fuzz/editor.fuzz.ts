import { nothingDrawnIsLost } from '../support/never-lost.ts';
import { setUpEditors } from '../support/test-editor.ts';
import { fuzz } from './runs.ts';

setUpEditors();

fuzz('journeys in two tabs lose nothing that was drawn', nothingDrawnIsLost, 10_000);
