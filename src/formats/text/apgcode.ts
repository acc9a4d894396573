import { PatternError } from '../../life/errors.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { highestState } from '../../life/pattern/states.ts';
import { SceneDraft, type OpenedScene } from '../draft.ts';
import { quote, type SourceText } from '../source.ts';
import { decodeStates, decodeStrips } from './strips.ts';

/** A code for more than two states has strips for each of up to eight bits of the state. */
const CODE_WITH_CELLS = /^x([spq])(\d+)_([0-9a-z]+)((?:_[0-9a-z]+){0,7})$/;

function decodeApgcode(code: string): Pattern {
  const match = CODE_WITH_CELLS.exec(code);
  if (!match)
    throw new PatternError(`The apgcode ${quote(code)} cannot be decoded: only xs, xp and xq codes hold cells.`);
  const [, kind, number, strips, furtherBits] = match;
  const cells = furtherBits ? patternOf(decodeStates(code)) : decodeStrips(strips);
  const population = cells.root?.population ?? 0;
  if (kind === 's' && Number(number) !== population) {
    throw new PatternError(
      `The apgcode ${quote(code)} promises ${number} cells but holds ${population}. It may be cut off.`,
    );
  }
  return cells;
}

/**
 * Picks a rule for a multistate code that names none: the board's if it has enough states, or else a Generations rule.
 */
function chooseRuleFor(states: number, draft: SceneDraft): void {
  const boardRule = draft.source.context.rules.boardRule?.();
  if (boardRule && boardRule.states >= states) {
    draft.rule = boardRule;
    return;
  }
  draft.setRule(`/2/${states}`);
  draft.notice(
    `The code has further states and names no rule, so it was given ${draft.rule.text}. Its own may be another.`,
  );
}

/** Reads an apgcode. A code has no rule of its own, but a Catagolue address or a log may give `rule`. */
export function readApgcode(source: SourceText, rule: string): OpenedScene {
  const draft = new SceneDraft(source);
  const cells = decodeApgcode(source.text.toLowerCase());
  const states = highestState(cells) + 1;
  if (rule || states <= 2) draft.setRule(rule);
  else chooseRuleFor(states, draft);
  if (rule && states > 2 && draft.rule.states > 3)
    draft.notice(
      "The code's states were read as LifeCanvas's census writes them. Other programs may number them otherwise.",
    );
  draft.checkState(states - 1);
  return draft.finish(cells);
}
