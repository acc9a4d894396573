import { expect, test } from 'vitest';
import { hunt } from '../../src/core.ts';
import { forecastsComeTrue } from '../support/forecast-properties.ts';
import { wordsAreTrue } from '../support/forecast-words.ts';
import { PICTURES } from '../support/naive-objects.ts';
import { meetingsAreTrue, snapsWork, wordsNearSnapsAreTrue } from '../support/snap-properties.ts';
import { allObjectsAgree, parentsAgree, periodicAgrees, stillLifesAgree } from '../support/solve-properties.ts';
import { galleriesAreTrue } from '../support/ways-words.ts';
import { fuzz } from './runs.ts';

test.runIf(process.env.CORE === '0')('30,000 soups give what apgsearch 4.2 counts, within 0.2%', async () => {
  const entries = await hunt({ root: 'lifecanvas_', count: 30_000 });
  const countOf = (wanted) => entries.find(({ name }) => name === wanted).count;
  const all = entries.reduce((sum, { count }) => sum + count, 0);
  const ratios = [all / 646_727, countOf('block') / 199_946, countOf('blinker') / 185_335, countOf('glider') / 57_207];
  for (const ratio of ratios) expect(Math.abs(ratio - 1)).toBeLessThan(0.002);
});

fuzz('forecasts equal the real run', forecastsComeTrue(400), 1000);
fuzz('forecasts say only what is true', wordsAreTrue(16, 128, 256, 256, 500, 500, 2000), 2000);
fuzz(
  'galleries of collisions say only what is true',
  galleriesAreTrue(Object.keys(PICTURES), ['glider', 'lightweight spaceship'], 600),
  60,
);
fuzz('forecasts for reflectors say only what is true', wordsNearSnapsAreTrue(256), 60);
fuzz('every snap of a part works', snapsWork(6), 150);
fuzz("the gallery of a gun's meetings says only what is true", meetingsAreTrue(), 20);
fuzz('searches for parents agree with trying every pattern', parentsAgree(), 1000);
fuzz('searches for still lifes agree with trying every pattern', stillLifesAgree(), 1000);
fuzz('searches for oscillators and spaceships agree with trying every pattern', periodicAgrees(), 2000);
fuzz('lists of all objects are complete', allObjectsAgree(), 1000);
