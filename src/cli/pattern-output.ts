// Writes a scene as a pattern file or as a picture.
import { DEFAULT_THEMES } from '../canvas/svg/cell-paths.ts';
import { sceneSvg } from '../canvas/svg/pictures.ts';
import { population, writePattern, type Scene } from '../core.ts';
import { destinationsOf, STANDARD_OUTPUT, type OutputOptions } from './destination.ts';
import type { ReadFiles } from './read-files.ts';

export const PATTERN_FORMATS = { rle: ['rle'], mc: ['mc'], cells: ['cells'], life106: ['lif', 'life'], svg: ['svg'] };

export function patternOutput(options: OutputOptions, readFiles: ReadFiles, patternCount = 1) {
  const destinations = destinationsOf(options, PATTERN_FORMATS, readFiles, patternCount);
  return {
    usesStandardOutput: destinations.some(({ isStandardOutput }) => isStandardOutput),
    /** Returns the paths that were written. */
    write: (scene: Scene, label?: string): string[] =>
      destinations.map((destination) => {
        const { format } = destination;
        const text = format === 'svg' ? sceneSvg(scene, DEFAULT_THEMES[options.theme]) : writePattern(scene, format);
        return destination.write(text, label);
      }),
  };
}

/** For a command whose result is a pattern, which is printed unless it has been asked for in another way. */
export const printedByDefault = <Options extends OutputOptions>(options: Options): Options =>
  options.output || options.json ? options : { ...options, output: [STANDARD_OUTPUT] };

/** What `--json` says of a pattern. */
export const describe = (scene: Scene) => ({
  generation: scene.generation,
  population: population(scene),
  rle: writePattern(scene, 'rle'),
});
