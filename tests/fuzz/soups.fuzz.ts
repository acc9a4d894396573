import { INTERRUPTED_ENGINES, interruptedRuns, soups } from '../support/engine-properties.ts';
import { KERNELS } from '../support/life.ts';
import { fuzz } from './runs.ts';

fuzz('soups equal the reference in every engine and kernel', soups, 20_000);
for (const kernels of KERNELS)
  for (const [name, algorithm, board] of INTERRUPTED_ENGINES)
    fuzz(`interrupted runs of ${name} (${kernels.name}) equal it`, interruptedRuns(kernels, algorithm, board), 300);
