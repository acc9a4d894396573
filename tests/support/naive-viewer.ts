// What LifeViewer makes of an RLE's script, worked out in the plainest way and sharing nothing with the product.

const LIMITS = { ZOOM: [-32, 64], X: [-4096, 4096], Y: [-4096, 4096], STEP: [1, 64], GPS: [1, 240] };

/** The words between `[[` and `]]`, with each string as one. */
export function scriptWordsIn(rle: string): string[] {
  const comments = rle.split('\n').filter((line) => line.startsWith('#C '));
  const words = comments.flatMap((line) => line.slice(3).split(' ')).filter(Boolean);
  const script: string[] = [];
  let isInScript = false;
  while (words.length > 0) {
    let word = words.shift();
    if (word === '[[' || word === ']]') isInScript = word === '[[';
    else if (isInScript) {
      while (word.startsWith('"') && (word === '"' || !word.endsWith('"')) && words.length > 0)
        word += ` ${words.shift()}`;
      script.push(word);
    }
  }
  return script;
}

/** The labels in the file's coordinates, the middle of the opening view if it is given, and the errors. */
export function naiveViewer(rle: string) {
  const [, width, height, grid] = /^x = (\d+), y = (\d+), rule = [^:\n]*(:?)/m.exec(rle);
  const words = scriptWordsIn(rle);
  const numberAt = (at) => Number(words[at]);
  const labels = [];
  const errors = [];
  const view = {};
  let generation = -1;
  for (const [at, word] of words.entries()) {
    const [least, most] = LIMITS[word] ?? [];
    if (numberAt(at + 1) < least || numberAt(at + 1) > most) errors.push(`${word} ${words[at + 1]}`);
    if (word === 'T' && numberAt(at + 1) <= generation) errors.push('T is not later');
    if (word === 'T') generation = numberAt(at + 1);
    const isOpening = !words.slice(0, at).some((each) => each === 'T' || each === 'PAUSE');
    if (word === 'X' && isOpening) view.x = numberAt(at + 1) + (grid ? 0 : Math.floor(width / 2));
    if (word === 'Y' && isOpening) view.y = numberAt(at + 1) + (grid ? 0 : Math.floor(height / 2));
    if (word !== 'LABEL' || words[at - 1] === 'COLOR') continue;
    const string = words[at + (words[at + 4] === 'FIXED' ? 5 : 4)].slice(1, -1);
    if (string.startsWith(' ')) errors.push('A label starts with a space');
    const text = string.replaceAll('\\n', '\n').replace(/[{}]/g, '');
    labels.push({
      x: numberAt(at + 1),
      y: numberAt(at + 2),
      text: text.replace(/#(.?)/g, (_, next) => (next === '#' ? '#' : '?')),
    });
  }
  if (words.includes('TRACK') && (words.includes('T') || words.includes('PAUSE'))) errors.push('TRACK with waypoints');
  return { labels, view, errors };
}

/** The top-left cell of an RLE, in the file's coordinates. */
export function cornerOf(rle: string): { x: number; y: number } {
  const [, width, height, grid] = /^x = (\d+), y = (\d+), rule = [^:\n]*(:?)/m.exec(rle);
  const position = /^#CXRLE Pos=(-?\d+),(-?\d+)/.exec(rle);
  if (position) return { x: Number(position[1]), y: Number(position[2]) };
  return grid ? { x: -Math.floor(width / 2), y: -Math.floor(height / 2) } : { x: 0, y: 0 };
}
