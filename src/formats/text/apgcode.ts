import { PatternError } from '../../life/errors.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { Draft, type OpenedScene } from '../draft.ts';
import { quote, type Source } from '../source.ts';
import { decodeStrips } from './strips.ts';

function decodeApgcode(code: string): Pattern {
  const match = /^x([spq])(\d+)_([0-9a-z]+)$/.exec(code);
  if (!match)
    throw new PatternError(`The apgcode ${quote(code)} cannot be decoded: only xs, xp and xq codes hold cells.`);
  const cells = decodeStrips(match[3]);
  const population = cells.root?.population ?? 0;
  if (match[1] === 's' && Number(match[2]) !== population) {
    throw new PatternError(
      `The apgcode ${quote(code)} promises ${match[2]} cells but holds ${population}. It may be cut off.`,
    );
  }
  return cells;
}

/** A code has no rule of its own, but an address may give one. */
export function readApgcode(source: Source, rule: string): OpenedScene {
  const draft = new Draft(source);
  draft.setRule(rule);
  return draft.finish(decodeApgcode(source.text.toLowerCase()));
}
