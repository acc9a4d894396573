import { readApgcode } from '../text/apgcode.ts';
import { isComment, type Spotter, type Confidence } from './spotter.ts';

const PREFIX = String.raw`x[spq]\d+|yl\d+|ov|zz|methuselah|messless|megasized`;
const CODE = new RegExp(String.raw`(?<!\w)((?:${PREFIX})_\w*)`);
/** A Catagolue address has the rule after the code. */
const RULE_AFTER = /(?:\/(?!x[spq]\d)([\w-]+))?/;
const APGCODE = new RegExp(CODE.source + RULE_AFTER.source, 'i');
/** A line such as "apgcode: ..." in a list of facts, which only describes a pattern that the post gives in full. */
const FACT = /^apgcode\s*[:=]/i;

export const spotApgcode: Spotter = ({ source, line }) => {
  const match = isComment(line.text) ? null : APGCODE.exec(line.text);
  if (!match) return null;
  const [whole, code, rule = ''] = match;
  const start = source.text.indexOf(line.text, line.start) + match.index;
  const end = start + whole.length;
  const isAlone = !/\s/.test(line.text) && (line.start === 0 || source.text[line.start - 1] === '\n');
  const holdsCells = /^x/i.test(code);
  if (!holdsCells && !isAlone) return { end };
  let confidence: Confidence = isAlone ? 'shaped' : 'mentioned';
  if (!holdsCells || FACT.test(line.text)) confidence = 'doubtful';
  return { end, patterns: [{ confidence, read: () => readApgcode(source.part(start, start + code.length), rule) }] };
};
