import { useContributions } from '../context.ts';

/** What the features that have started put over the canvas. */
export function OverCanvas() {
  return useContributions().map(({ OverCanvas: Layer }, index) => Layer && <Layer key={index} />);
}
