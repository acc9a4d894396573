import { nothingDrawnIsLost } from '../support/never-lost.ts';
import { fuzz } from './runs.ts';

fuzz('journeys in two tabs lose nothing that was drawn', nothingDrawnIsLost, 10_000);
