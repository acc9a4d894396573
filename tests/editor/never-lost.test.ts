import fc from 'fast-check';
import { test } from 'vitest';
import { nothingDrawnIsLost } from '../support/never-lost.ts';
import { setUpEditors } from '../support/test-editor.ts';

setUpEditors();

test('whatever was drawn can be got back, or the person was told', () => fc.assert(nothingDrawnIsLost));
