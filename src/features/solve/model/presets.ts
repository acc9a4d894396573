import type { SearchForm } from './stored-search.ts';

const preset = (width: number, height: number, period: number, dx = 0, dy = 0): SearchForm => ({
  width,
  height,
  period,
  dx,
  dy,
  symmetry: 'C1',
  marks: [],
});

/** Under Life, each of these has its first find within seconds. */
export const PRESETS: Readonly<Record<string, SearchForm>> = {
  'Period 2': preset(6, 6, 2),
  'Period 3': preset(9, 9, 3),
  'Period 4': preset(8, 8, 4),
  'Period 5': preset(8, 8, 5),
  'Diagonal ship': preset(5, 5, 4, 1, 1),
  'Fast ship': preset(9, 7, 4, 2),
  'Slow ship': preset(16, 6, 3, 0, -1),
};
