// Puts forecasts, collisions and glider spacings into words.
import type { CollisionResult, Collision } from '../../../analysis/forecast/collisions.ts';
import type { Forecast, ForecastOutcome } from '../../../analysis/forecast/forecast.ts';
import type { Spacing } from '../../../analysis/forecast/lanes.ts';
import type { Wreck } from '../../../analysis/forecast/wrecks.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { capitalised } from '../../../editor/text/sentences.ts';
import { listOf, nounOf, withArticle } from './nouns.ts';
import { streamMeetingInWords, turningInWords } from './stream-descriptions.ts';

const LEADING_ARTICLE = /^an? /;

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

/** Says that a gun is wrecked after what the main line tells, or else gives `otherwise`. */
const laterWreckInWords = (forecast: Forecast, wreck: Wreck | null, otherwise: string) =>
  wreck ? `Left like this, a gun is wrecked by ${generationOf(forecast, wreck.by)}` : otherwise;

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
    case 'turns': {
      const ending = outcome.survives ? meetingInWords(forecast) : 'Left like this, the reflector is wrecked later';
      return [turningInWords(outcome), laterWreckInWords(forecast, outcome.wreck, ending)];
    }
    case 'meets':
      return [streamMeetingInWords(outcome), laterWreckInWords(forecast, outcome.wreck, meetingInWords(forecast))];
    case 'wrecks':
      return [
        `${outcome.isHeld ? 'This gun is wrecked' : 'Wrecks the gun'} by ${generationOf(forecast, outcome.by)}`,
        meetingInWords(forecast),
      ];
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
