import fc from 'fast-check';
import { test } from 'vitest';
import { nothingDrawnIsLost } from '../support/never-lost.ts';

test('whatever was drawn can be got back, or the person was told', () => fc.assert(nothingDrawnIsLost));
