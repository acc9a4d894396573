import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readGlyphs } from '../../src/features/create/model/dot-font.ts';
import { traceEmoji, traceText } from '../../src/features/create/model/glyph-tracing.ts';
import * as accents from '../../src/features/create/model/glyphs/accents.ts';
import { FIVE_HIGH_SHEET } from '../../src/features/create/model/glyphs/five-high.ts';
import * as pictures from '../../src/features/create/model/glyphs/pictures.ts';
import { SEVEN_HIGH_SHEET } from '../../src/features/create/model/glyphs/seven-high.ts';
import { CAPITAL_HEIGHTS, letter, letterLines, type SystemFont } from '../../src/features/create/model/lettering.ts';
import { breakIntoLines } from '../../src/features/create/model/line-breaking.ts';
import { runsOf, startsRightToLeft } from '../../src/features/create/model/text-runs.ts';
import { rectAround } from '../../src/life/geometry/geometry.ts';

/** Sets text with a system font that draws an L on the baseline, half an em wide for each character. */
function set(text, capitalDots = 7, widestDots = Infinity) {
  const drawn = [];
  const drawWithSystemFont: SystemFont = (request) => {
    const widthDots = Math.ceil((request.text.length * request.emDots) / 2);
    const draw = () => {
      drawn.push(request);
      return [
        ...Array.from({ length: widthDots }, (_, x) => ({ x: x + 3, y: -1 })),
        ...Array.from({ length: request.emDots - 1 }, (_, i) => ({ x: 3, y: -2 - i })),
      ];
    };
    return { widthDots, draw };
  };
  const options = { capitalDots, widestDots, drawWithSystemFont };
  const lines = letterLines(text, options);
  return { lines, dots: lines.flat(), drawn, options };
}

function rowsOf(dots) {
  const { x, y, width, height } = rectAround(dots);
  const rows = Array.from({ length: height }, () => Array(width).fill('.'));
  for (const dot of dots) rows[dot.y - y][dot.x - x] = '#';
  return rows.map((row) => row.join(''));
}

const picture = (text, capitalDots = 7) => rowsOf(set(text, capitalDots).dots);
const sentToSystem = (text, capitalDots = 7) => set(text, capitalDots).drawn.map((request) => request.text);
const ASCII = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i));

describe('the dot fonts', () => {
  test('every sheet has even rows of dots under each character, and no character twice', () => {
    const sheets = [FIVE_HIGH_SHEET, SEVEN_HIGH_SHEET, ...Object.values(accents), ...Object.values(pictures)];
    for (const sheet of sheets.filter((each) => each.includes('\n'))) {
      const blocks = sheet.trim().split('\n\n');
      const tables = blocks.map((block) => block.split('\n').map((line) => line.split(/ +/)));
      for (const [characters, ...rows] of tables)
        for (const row of rows) {
          expect(row.join('')).toMatch(/^[#.]+$/);
          expect(row.map((part) => part.length)).toEqual(characters.map((_, i) => rows[0][i].length));
        }
      const glyphs = readGlyphs(sheet, () => 0);
      expect(glyphs.size).toBe(tables.flatMap(([characters]) => characters).length);
      for (const [character, { dots }] of glyphs) expect(dots.length, character).toBeGreaterThan(0);
    }
  });

  test.each([
    [5, FIVE_HIGH_SHEET, ['0 like O']],
    [7, SEVEN_HIGH_SHEET, []],
  ])('the glyphs that are %i high fill their width and differ', (_, sheet, expected) => {
    const seen = new Map();
    const alike = [];
    for (const [character, { dots, widthDots }] of readGlyphs(sheet, () => 0)) {
      expect(rectAround(dots), character).toMatchObject({ x: 0, width: widthDots });
      const shape = JSON.stringify(dots);
      if (seen.has(shape)) alike.push(`${character} like ${seen.get(shape)}`);
      seen.set(shape, character);
    }
    expect(alike).toEqual(expected);
  });

  test.each([5, 7])('at %i, they have ASCII, typographic marks and the Latin letters of Europe', (height) => {
    const more = '‘’“”„«»–—…¡¿€£°ßẞæÆøØåÅłŁœŒđðÐþıİéñüçőčďťľșąėūğÉÑÜÇŐŽừậ';
    expect(sentToSystem(ASCII.join('') + more, height)).toEqual([]);
    for (const capital of ASCII.filter((each) => /[A-Z\d]/.test(each)))
      expect(picture(capital, height), capital).toHaveLength(height);
  });

  test('letters share a baseline, one column apart', () => {
    expect(picture('Hip')).toEqual([
      '#...#.#.....',
      '#...#.......',
      '#...#.#.###.',
      '#####.#.#..#',
      '#...#.#.#..#',
      '#...#.#.#..#',
      '#...#.#.###.',
      '........#...',
      '........#...',
    ]);
  });

  test('the smaller font has only capitals, and a height between two is drawn as the lower', () => {
    expect(picture('Straße', 5)).toEqual(picture('STRASSE', 5));
    expect(picture('Hi', 6)).toEqual(picture('Hi', 5));
    expect(picture('Hi', 9)).toEqual(picture('Hi', 7));
    expect(new Set(CAPITAL_HEIGHTS.map((height) => picture('H', height).join())).size).toBe(CAPITAL_HEIGHTS.length);
    expect([CAPITAL_HEIGHTS[0], CAPITAL_HEIGHTS.at(-1)]).toEqual([5, 48]);
  });

  test('an accent is centred on its letter, however it was typed, and replaces the dot of an i', () => {
    expect(picture('é')).toEqual(['..#.', '.#..', '....', ...picture('e')]);
    expect(picture('e\u0301')).toEqual(picture('é'));
    expect(picture('Ü')).toEqual(['.#.#.', '.....', ...picture('U')]);
    expect(picture('ç')).toEqual([...picture('c'), '..#.', '.##.']);
    expect(picture('ï')).toEqual(['#.#', '...', '.#.', '.#.', '.#.', '.#.', '.#.']);
    const accented = Array.from('oòóôõöōŏȯỏőǒọǫơờố');
    expect(new Set(accented.map((each) => picture(each).join())).size).toBe(accented.length);
  });

  test.each([5, 7])('at %i, the symbols of greetings are pictures, with or without a selector', (height) => {
    for (const heart of ['❤', '❤\ufe0f', '♥\ufe0e', '💙', '🖤', '🩷'])
      expect(picture(heart, height)).toEqual(picture('♥', height));
    expect(sentToSystem('♥⭐\ufe0f☺\ufe0f🙂😀🎂🎉🎁🎈♪♡', height)).toEqual([]);
  });
});

describe("the system's font", () => {
  test('draws whole runs of what the dot font lacks, and everything at larger sizes', () => {
    expect(sentToSystem('С днём рождения, 40 !')).toEqual(['С днём рождения, 40 !']);
    expect(sentToSystem('Happy 40 生日快乐 Li')).toEqual(['生日快乐']);
    expect(sentToSystem('Azərbaycan ok')).toEqual(['Azərbaycan']);
    expect(set('Happy 40!', 18).drawn).toMatchObject([{ text: 'Happy 40!', style: 'bold', emDots: 25 }]);
  });

  test.each(['🐱', '👍🏽', '👨‍👩‍👧', '🇫🇷', '1\ufe0f\u20e3', '❤\ufe0f\u200d🔥', '🏴\u{e0067}\u{e0062}\u{e007f}'])(
    'gets %s as one emoji',
    (emoji) => {
      expect(set(`a${emoji}${emoji}b`, 5).drawn).toMatchObject(Array(2).fill({ text: emoji, style: 'emoji' }));
    },
  );

  test('is large enough to read, and stands on the same baseline', () => {
    expect(set('生', 5).drawn[0].emDots).toBeGreaterThanOrEqual(12);
    expect(set('🐱', 5).drawn[0].emDots).toBeGreaterThanOrEqual(14);
    expect(picture('L 生', 5).at(-1)).toMatch(/^###\.+#+$/);
  });

  test('keeps the joiners that Persian needs', () => {
    expect(set('می\u200cروم').drawn).toMatchObject([{ text: 'می\u200cروم', isRightToLeft: true }]);
  });

  test.each([
    ['عيد سعيد!', ['عيد سعيد!']],
    ['מזל 🐱 טוב', ['טוב', '🐱', 'מזל']],
    ['מזל טוב Dan Lee!', ['!', 'Dan', 'Lee', 'מזל טוב']],
    ['Dan מזל 🐱 טוב 40 Lee', ['Dan', 'טוב 40', '🐱', 'מזל', 'Lee']],
  ])('the runs of %s are in their order on the page', (line, expected) => {
    const runs = runsOf(line, startsRightToLeft(line), (text) => /^[!-~]*$/.test(text));
    expect(runs.filter(({ kind }) => kind !== 'space').map(({ text }) => text)).toEqual(expected);
  });
});

describe('lines', () => {
  const broken = (text, widest) => breakIntoLines(text, widest, (line) => line.length);
  const word = fc.string({ unit: fc.constantFrom(...Array.from('AgjÉçy,Wi_ж🐱♥')), minLength: 1, maxLength: 7 });
  const words = fc.array(word, { minLength: 1, maxLength: 8 });
  const heights = fc.constantFrom(5, 7, 12);

  test('blank text has no dots', () => {
    for (const blank of ['', ' \t\n\r\n', '\u200b\u200d\ufe0f \u00ad\u2060\u00a0']) expect(set(blank).dots).toEqual([]);
  });

  test('extra spaces and invisible characters change nothing, and a blank line in the middle is kept', () => {
    expect(set('\n \n\ufeff a\u00ad\u200db \t c\u0007 \r\n d\u202e\n\n').dots).toEqual(set('ab c\nd').dots);
    expect(picture('A\n\nB').length - picture('A\nB').length).toBe(picture('A\nB').length - picture('A').length);
  });

  test('are balanced, and broken only where the language allows', () => {
    expect(broken('aaa bbb ccc ddd', 11)).toEqual(['aaa bbb', 'ccc ddd']);
    expect(broken('a b unbreakable c', 5)).toEqual(['a b', 'unbreakable', 'c']);
    expect(broken('生日快乐', 3)).toEqual(['生日', '快乐']);
    expect(broken('「生」快乐！', 1)).toEqual(['「生」', '快', '乐！']);
    expect(broken('« Joyeux Noël ! »', 1)).toEqual(['« Joyeux', 'Noël ! »']);
    expect(set('a\u00a0b', 7, 1).dots).toEqual(set('a b').dots);
  });

  test('keep every word in order, and are as few as filling each in turn gives', () => {
    fc.assert(
      fc.property(words, fc.integer({ min: 1, max: 30 }), (all, widest) => {
        const filled = [];
        for (const each of all)
          if (filled.length > 0 && `${filled.at(-1)} ${each}`.length <= widest) filled.push(`${filled.pop()} ${each}`);
          else filled.push(each);
        const lines = broken(all.join(' '), widest);
        expect(lines.join(' ')).toBe(all.join(' '));
        expect(lines).toHaveLength(filled.length);
      }),
    );
  });

  test('are too wide only if they are a single word', () => {
    fc.assert(
      fc.property(words, heights, fc.integer({ min: 1, max: 150 }), (all, height, widest) => {
        const wordWidths = all.map((each) => rectAround(set(each, height).dots).width);
        const widths = set(all.join(' '), height, widest).lines.map((dots) => rectAround(dots).width);
        expect(wordWidths).toEqual(expect.arrayContaining(widths.filter((width) => width > widest)));
      }),
    );
  });

  test('that were typed are kept, centred, with two empty rows between them', () => {
    fc.assert(
      fc.property(words, heights, (all, height) => {
        const { lines, dots } = set(all.join('\n'), height);
        expect(lines.map(rowsOf)).toEqual(all.map((each) => picture(each, height)));
        const whole = rectAround(dots);
        const boxes = lines.map((line) => rectAround(line));
        for (const [i, box] of boxes.entries()) {
          expect(Math.abs(2 * box.x + box.width - whole.width)).toBeLessThanOrEqual(1);
          if (i > 0) expect(box.y - boxes[i - 1].y - boxes[i - 1].height).toBeGreaterThanOrEqual(2);
        }
      }),
    );
  });

  test('any text gives distinct whole dots, with their corner at the origin', () => {
    const unit = fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), word, fc.constantFrom(' ', '\n', 'ע', '\u0301'));
    fc.assert(
      fc.property(fc.string({ unit }), heights, (text, height) => {
        const dots = letter(`${text} x`, set('', height, 40).options);
        expect(rectAround(dots)).toMatchObject({ x: 0, y: 0 });
        expect(dots.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y))).toBe(true);
        expect(new Set(dots.map(({ x, y }) => `${x},${y}`)).size).toBe(dots.length);
      }),
    );
  });
});

describe('tracing', () => {
  const COLOURS = {
    '.': [0, 0, 0, 0],
    '-': [0, 0, 0, 100],
    '+': [0, 0, 0, 180],
    k: [0, 0, 0, 255],
    y: [255, 220, 0, 255],
    r: [255, 40, 40, 255],
  };
  function pixelsOf(rows, scale = 1) {
    const scaled = rows.flatMap((row) => Array(scale).fill(row.replaceAll(/./g, (mark) => mark.repeat(scale))));
    const data = Array.from(scaled.join('')).flatMap((mark) => COLOURS[mark]);
    return { width: scaled[0].length, height: scaled.length, data };
  }

  test('a thin stroke across two pixels keeps one, and the soft edge of a thick one is dropped', () => {
    expect(rowsOf(traceText(pixelsOf(Array(6).fill('--..-kk-'))))).toEqual(Array(6).fill('#....##'));
  });

  test('a gap that is narrower than a pixel stays open', () => {
    expect(rowsOf(traceText(pixelsOf(['kk', '++', 'kk', 'kk', '++'])))).toEqual(['##', '..', '##', '##', '##']);
  });

  test('an emoji keeps its outline and the edges of its features, and its dark parts are filled', () => {
    const plain = 'yyyyyyyyyyyyy';
    const face = [plain, plain, ...Array(3).fill('yykkkyyyrrryy'), plain, plain, plain, plain, plain, plain];
    expect(rowsOf(traceEmoji(pixelsOf(face, 4), 4))).toEqual([
      '#############',
      '#...........#',
      '#.###...###.#',
      '#.###...#.#.#',
      '#.###...###.#',
      ...Array(5).fill('#...........#'),
      '#############',
    ]);
  });

  test('a dark emoji is no solid blob', () => {
    expect(rowsOf(traceEmoji(pixelsOf(Array(4).fill('.kkkk.')), 1))).toEqual(['####', '#..#', '#..#', '####']);
  });
});
