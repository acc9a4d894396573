import fc from 'fast-check';
import { ANY_OF_FAMILY, anyGrid, familyRuns } from '../support/family-properties.ts';
import { fuzz } from './runs.ts';

for (const [name, anyOfFamily] of Object.entries(ANY_OF_FAMILY)) {
  fuzz(`runs of ${name} on the plane equal the reference`, familyRuns(anyOfFamily, fc.constant('')), 1000);
  fuzz(`runs of ${name} on every grid equal it`, familyRuns(anyOfFamily, anyGrid), 2000);
}
