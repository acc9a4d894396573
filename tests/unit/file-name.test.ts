import { expect, test } from 'vitest';
import { fileNameFor } from '../../src/editor/exchange/file-name.ts';

test.each([
  ['p46 gun v1.25', 'p46-gun-v1.25.rle'],
  ['Mr. Smith.ship', 'Mr.-Smith.ship.rle'],
  ['ग्लाइडर बंदूक', 'ग्लाइडर-बंदूक.rle'],
  ['می\u200cرود', 'می\u200cرود.rle'],
  ['Cafe\u0301', 'Café.rle'],
  ['gun v1.2.RLE.gz', 'gun-v1.2.rle'],
  ['../a\\b:"c"?.', 'a-b-c.rle'],
  ['a\u202eb', 'a-b.rle'],
  [`a${'𠮷'.repeat(80)}`, `a${'𠮷'.repeat(59)}.rle`],
  ['…', 'lifecanvas.rle'],
])('%s is saved as %s', (name, file) => expect(fileNameFor(name, 'rle')).toBe(file));
