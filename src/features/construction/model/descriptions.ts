// Puts forecasts, collisions, eater placements and glider spacings into words.
import type { Identity } from '../../../analysis/census/describe.ts';
import type { CollisionResult, Collision } from '../../../analysis/forecast/collisions.ts';
import type { EaterPlacement } from '../../../analysis/forecast/eater-placements.ts';
import type { Forecast, ForecastOutcome } from '../../../analysis/forecast/forecast.ts';
import type { Spacing } from '../../../analysis/forecast/lanes.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { capitalised } from '../../../editor/text/sentences.ts';
import { pluralOf, labelOf } from '../../objects/index.ts';

const MOST_KINDS = 3;

/** In a sentence, the eater 1 is just the eater. */
const nounOf = (object: Identity) => labelOf(object).replace(/^eater 1$/, 'eater');
/** A vowel (but not the u of "unix"), or what is read with one: 8, 11-, 18- and the R of R-pentomino. */
const STARTS_WITH_VOWEL_SOUND = /^(?:[aeioA]|8|1[18]-|R-)/;
const LAST_COMMA = /, (?!.*, )/;
const LEADING_ARTICLE = /^an? /;

const withArticle = (noun: string) => `${STARTS_WITH_VOWEL_SOUND.test(noun) ? 'an' : 'a'} ${noun}`;

/** Lists objects as "2 blocks, a glider and a boat", commonest first. Past `most` kinds, the rest are only counted. */
export function listOf(objects: readonly Identity[], most = MOST_KINDS): string {
  const counts = new Map<string, number>();
  for (const noun of objects.map(nounOf)) counts.set(noun, (counts.get(noun) ?? 0) + 1);
  const kinds = [...counts].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
  const shown = kinds.length > most ? kinds.slice(0, most - 1) : kinds;
  const items = shown.map(([noun, count]) =>
    count === 1 ? withArticle(noun) : `${formatCount(count)} ${pluralOf(noun)}`,
  );
  const others = objects.length - shown.reduce((sum, [, count]) => sum + count, 0);
  if (others > 0) items.push(countOf(others, 'other object'));
  return items.join(', ').replace(LAST_COMMA, ' and ');
}

type OutcomeOf<Kind> = Extract<ForecastOutcome, { kind: Kind }>;

const generationOf = ({ generation }: Forecast, age: number) => `generation ${formatCount(generation + BigInt(age))}`;

/** When the placed cells first touch something, as "at generation 31". */
const whenOf = (forecast: Forecast) => (forecast.contact ? `at ${generationOf(forecast, forecast.contact.age)}` : '');

/** Says what the placed cells run into, if anything. */
function meetingInWords(forecast: Forecast): string {
  const { contact, identity, meetsEdge } = forecast;
  if (contact) {
    const target = contact.target ? withArticle(nounOf(contact.target)) : 'something';
    return `${contact.age === 0 ? 'Lands on' : 'Meets'} ${target} ${whenOf(forecast)}`;
  }
  if (!meetsEdge) return '';
  return identity?.kind === 'gun' ? 'Its ships run into the edge, or come round' : 'Runs into the edge, or itself';
}

/** The forecast's main line, and a further sentence for the small type under it. */
type Sentences = [line: string, more?: string];

function eatingInWords(forecast: Forecast, { prey, hasPassed, wreck }: OutcomeOf<'eats'>): Sentences {
  const ship = withArticle(nounOf(prey));
  const eating = `Eats ${ship} ${whenOf(forecast)}`;
  if (!wreck) {
    const line = `${eating}; the ${forecast.identity ? nounOf(forecast.identity) : 'stamp'} survives`;
    return [line, hasPassed ? `${capitalised(ship)} has already passed` : ''];
  }
  const gun = nounOf(wreck.gun);
  const by = `by ${generationOf(forecast, wreck.by)}`;
  if (!wreck.isByPassedShips) return [`${capitalised(withArticle(gun))} is wrecked ${by}`, eating];
  return [`${capitalised(ship)} that has already passed wrecks the gun ${by}`, eating];
}

function vanishingInWords(forecast: Forecast, { how }: OutcomeOf<'vanishes'>): Sentences {
  if (how === 'dies') return ['Dies out', meetingInWords(forecast)];
  if (how === 'merges') return ['Makes no lasting difference', meetingInWords(forecast)];
  const eater = how === 'eaten by target' && forecast.contact?.target;
  return [`Eaten ${whenOf(forecast)}; ${eater ? `the ${nounOf(eater)} survives` : 'nothing else changes'}`];
}

function remainsInWords({ made, kept, saved, lost, constellation }: OutcomeOf<'leaves'>): string {
  if (made.length > 0) return `Makes ${constellation ? withArticle(constellation) : listOf(made)}`;
  const effects = [];
  if (lost.length > 0) effects.push(`destroys ${listOf(lost)}`);
  if (saved.length > 0) effects.push(`saves ${listOf(saved)}`);
  const rest = saved.length > 0 ? 'nothing else' : 'nothing';
  const end = `leaves ${kept.length > 0 ? listOf(kept) : rest}`;
  return capitalised(effects.length > 0 ? `${effects.join(', ')}, and ${end}` : end);
}

function sentencesOf(forecast: Forecast): Sentences {
  const { outcome, identity, generationsChecked } = forecast;
  switch (outcome.kind) {
    case 'misses':
      return ['Misses everything'];
    case 'stays':
      return [
        identity && identity.period > 1 ? `Oscillates with period ${identity.period}, untouched` : 'Stays as it is',
      ];
    case 'grazes':
      return ['Touches, with no lasting effect', meetingInWords(forecast)];
    case 'active':
      return [`Still active after ${formatCount(generationsChecked)}`, meetingInWords(forecast)];
    case 'eats':
      return eatingInWords(forecast, outcome);
    case 'vanishes':
      return vanishingInWords(forecast, outcome);
    case 'leaves':
      return [remainsInWords(outcome), meetingInWords(forecast)];
  }
}

/** The forecast's main line, and the detail that is shown in small type. */
export function forecastInWords(forecast: Forecast): { line: string; detail: string } {
  const { generationsChecked } = forecast;
  if (generationsChecked === 0) return { line: 'Changes nothing', detail: '' };
  const [line, more] = sentencesOf(forecast);
  const detail = more
    ? `${more} · Looked ${formatCount(generationsChecked)} ahead`
    : `Looked ${countOf(generationsChecked, 'generation')} ahead`;
  return { line, detail };
}

const BEST_FIRST = ['all caught', 'one passed', 'wreck'] as const;

/** Those of an eater's placements that have the best result among them. */
export function bestOf(placements: readonly EaterPlacement[]): EaterPlacement[] {
  const best = BEST_FIRST.find((wanted) => placements.some(({ result }) => result === wanted));
  return placements.filter(({ result }) => result === best);
}

/** The toast for the placements that the stamp snaps to. There must be at least one. */
export function placementsInWords(placements: readonly EaterPlacement[]): string {
  const places = countOf(placements.length, 'place');
  const countWith = (wanted: EaterPlacement['result']) => placements.filter(({ result }) => result === wanted).length;
  const snaps = `It snaps to ${placements.length === 1 ? 'it' : 'them'}.`;
  if (countWith('all caught') === placements.length)
    return `It stops every ship in its lane and survives at ${places}. ${snaps}`;
  const wrecks = countWith('wreck');
  const count = wrecks || countWith('one passed');
  const where = count === placements.length ? '' : ` at ${formatCount(count)} of them`;
  const flaw = wrecks > 0 ? 'a gun is still wrecked' : 'another has already passed';
  return `It stops a ship and survives at ${places}, but${where} ${flaw}. ${snaps}`;
}

export function resultInWords({ ending, objects, constellation }: CollisionResult): { title: string; about: string } {
  if (ending === 'explodes') return { title: 'Explodes', about: '' };
  if (ending === 'unsettled') return { title: 'Does not settle', about: '' };
  const brief = listOf(objects);
  const whole = listOf(objects, Infinity);
  const isList = brief.includes(',') || brief.includes(' and ');
  const title = constellation ?? ((isList ? brief : brief.replace(LEADING_ARTICLE, '')) || 'nothing');
  return { title: capitalised(title), about: constellation || brief !== whole ? capitalised(whole) : '' };
}

const countDistinct = (collisions: readonly Collision[]) =>
  new Set(collisions.map(({ symmetryClass }) => symmetryClass)).size;

export const collisionsInWords = ({ collisions }: CollisionResult): string =>
  countOf(countDistinct(collisions), 'collision');

export const lifespanInWords = ({ lifespan }: Collision): string =>
  lifespan === null ? '' : `Settles in ${formatCount(lifespan)}`;

export function surveyInWords(results: readonly CollisionResult[]): string {
  const collisions = results.flatMap((result) => result.collisions);
  if (collisions.length === 0) return 'The stamp passes the target in every lane.';
  const different = countOf(countDistinct(collisions), 'different collision');
  return `${different}, in ${formatCount(collisions.length)} lanes and timings, each tried with nothing else near. Choose one to place it.`;
}

export function spacingInWords(spacing: Spacing): string {
  const time = countOf(spacing.generations, 'generation');
  if (spacing.kind === 'crossing')
    return `Their lanes cross. ${spacing.generations === 0 ? 'They get there together' : `One gets there ${time} before the other`}.`;
  const lanes = spacing.lanes === 0 ? 'In the same lane' : `${countOf(spacing.lanes, 'lane')} apart`;
  if (spacing.kind === 'following')
    return `${lanes}, and ${spacing.generations === 0 ? 'level' : `one is ${time} behind`}.`;
  return `${lanes}. They ${spacing.kind === 'closing' ? `will be level in ${time}` : `were level ${time} ago`}.`;
}
