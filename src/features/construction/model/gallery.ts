// The cards of Try every way: one for each result, with the ways to get it.
import type { CollisionSurvey } from '../../../analysis/forecast/collisions.ts';
import type { GunFit } from '../../../analysis/forecast/gun-aims.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { capitalised } from '../../../editor/text/sentences.ts';
import { clamp } from '../../../life/bits.ts';
import type { Cell } from '../../../life/geometry/geometry.ts';
import { collisionsInWords, lifespanInWords, resultInWords, surveyInWords } from './descriptions.ts';
import { leavingInWords } from './stream-descriptions.ts';

const MOST_PICTURE_GENERATIONS = 240;
/** A card's picture shows the result for this many generations before it starts again. */
const GENERATIONS_ON_RESULT = 24;
const MEETING_PICTURE = { margin: 8, generations: 120, speed: 20 };

/** One way to place the stamp, as its `cells`. */
export interface GalleryWay {
  readonly cells: readonly Cell[];
  readonly note: string;
  /** What the card shows: these cells, with a margin, run at `speed` generations a second. */
  readonly picture: { cells: readonly Cell[]; margin: number; generations: number; speed: number };
}

export interface ResultGroup {
  readonly title: string;
  readonly about: string;
  readonly count: string;
  readonly ways: readonly GalleryWay[];
}

interface Gallery {
  readonly summary: string;
  readonly cards: readonly ResultGroup[];
}

function galleryOfCollisions({ target, results }: CollisionSurvey): Gallery {
  const cards = results.map((result) => {
    const ways = result.collisions.map((collision) => {
      const lifespan = collision.lifespan ?? MOST_PICTURE_GENERATIONS;
      const picture = {
        cells: [...target, ...collision.cells],
        margin: clamp(Math.round(lifespan / 6), 3, 16),
        generations: Math.min(MOST_PICTURE_GENERATIONS, collision.contact + lifespan) + GENERATIONS_ON_RESULT,
        speed: lifespan > 40 ? 20 : 12,
      };
      return { cells: collision.cells, note: lifespanInWords(collision), picture };
    });
    return { ...resultInWords(result), count: collisionsInWords(result), ways };
  });
  return { summary: surveyInWords(results), cards };
}

function meetingResultInWords({ meeting, isLasting }: GunFit): { title: string; about: string } {
  if (!meeting) return { title: 'No steady result', about: '' };
  const wreck = isLasting ? [] : ['Left like this, a gun is wrecked'];
  if (meeting.leaving.length === 0) return { title: 'Both streams stop', about: wreck.join('') };
  const about = [`Every ${countOf(meeting.period, 'generation')}`, ...wreck].join('. ');
  return { title: capitalised(leavingInWords(meeting)), about };
}

function galleryOfMeetings(fits: readonly GunFit[]): Gallery {
  const groups = new Map<string, { title: string; about: string; ways: GalleryWay[] }>();
  for (const fit of fits) {
    const words = meetingResultInWords(fit);
    const key = JSON.stringify(words);
    const group = groups.get(key) ?? { ...words, ways: [] };
    groups.set(key, group);
    const note = `They touch after ${formatCount(fit.contactAge)}`;
    group.ways.push({ cells: fit.cells, note, picture: { cells: fit.shipsAtContact, ...MEETING_PICTURE } });
  }
  return {
    summary: `The streams meet in ${countOf(fits.length, 'way')}, each tried on this board. Choose one to place the gun.`,
    cards: [...groups.values()].map((group) => ({ ...group, count: countOf(group.ways.length, 'way') })),
  };
}

export const galleryOf = (found: CollisionSurvey | readonly GunFit[]): Gallery =>
  'results' in found ? galleryOfCollisions(found) : galleryOfMeetings(found);
