import { countLimits } from '../life/rules/larger/neighbourhoods.ts';
import type { LargerRule, Rule, TableRule } from '../life/rules/rule.ts';
import { stateName } from '../life/rules/state-names.ts';
import { deathWordFor, intervalsText, isWeighted } from './fate.ts';

const MAX_STATES_NAMED = 10;

function largerSummary(rule: LargerRule): string[] {
  const { birth, survival, range, countsSelf } = rule;
  return [
    isWeighted(rule)
      ? `Cells up to ${range} away are counted, each with its own weight.`
      : `It looks at ${countLimits(rule).most} cells, up to ${range} away${countsSelf ? ' and itself among them' : ''}.`,
    birth.length > 0 ? `An empty cell comes alive at a count of ${intervalsText(birth)}.` : 'No cell is ever born.',
    survival.length > 0
      ? `A live cell lives on at ${intervalsText(survival)}, and otherwise ${deathWordFor(rule)}.`
      : `Every live cell ${deathWordFor(rule)} at once.`,
  ];
}

function tableSummary(rule: TableRule): string {
  const names = Array.from({ length: rule.states }, (_, state) => stateName(rule, state));
  const list = rule.names.some(Boolean) && rule.states <= MAX_STATES_NAMED ? `: ${names.join('; ')}` : '';
  return `There are ${rule.states} states${list}. Turn on Why and choose a cell to see what it becomes.`;
}

/** Sentences about a rule that go beyond its `clausesOf`. For Life there are none. */
export function summaryOfRule(rule: Rule): string[] {
  if (rule.family === 'table') return [tableSummary(rule)];
  const { family, states, background } = rule;
  const fading = states === 3 ? 'one generation' : `${states - 2} generations`;
  const sentences = rule.family === 'larger' ? largerSummary(rule) : [];
  if (family === 'history' || family === 'super')
    sentences.push('Marks note where cells have been. A wall never changes, and kills the live cells beside it.');
  else if (states > 2) sentences.push(`A dying cell fades for ${fading}, and nothing is born in its place until then.`);
  if (/^W\d/.test(rule.text)) sentences.push('Only the three cells above count, so each row draws the next.');
  if (background === 'alive')
    sentences.push('Empty space is alive, so the picture is inverted: it shows the dead cells.');
  if (background === 'alternating')
    sentences.push('Empty space is born and dies by turns, so in odd generations the picture is inverted.');
  return sentences;
}
