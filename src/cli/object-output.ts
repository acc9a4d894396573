// Writes a count of objects as a table, or as a sheet of pictures.
import { DEFAULT_THEMES } from '../canvas/svg/cell-paths.ts';
import { sheetSvg, type SheetCard } from '../canvas/svg/pictures.ts';
import { PatternError, readPattern, type CensusEntry } from '../core.ts';
import { formatCount } from '../editor/text/numbers.ts';
import type { Rule } from '../life/rules/rule.ts';
import { destinationsOf, type OutputOptions } from './destination.ts';
import type { ReadFiles } from './read-files.ts';
import { csvLine, jsonOf, plainLine } from './rows.ts';
import { print } from './terminal.ts';

export const OBJECT_FORMATS = { csv: ['csv'], json: ['json'], svg: ['svg'] };

export interface CountedObject extends CensusEntry {
  readonly seeds?: readonly string[];
  /** The label of the input, if there are several. */
  readonly pattern?: string;
}

/** A gun, or something that has not settled, has a code that does not spell out its cells. */
async function cardOf({ apgcode, name, count }: CountedObject, rule: Rule): Promise<SheetCard> {
  const object = await readPattern(apgcode).catch((error: unknown) => {
    if (!(error instanceof PatternError)) throw error;
  });
  return { title: name ?? apgcode, note: `× ${formatCount(count)}`, scene: object ? { ...object, rule } : null };
}

function csvOf(objects: readonly CountedObject[]): string {
  const { seeds, pattern } = objects.at(0) ?? {};
  const header = ['count', 'apgcode', 'name', ...(seeds ? ['seed'] : []), ...(pattern ? ['pattern'] : [])];
  return csvLine(header) + objects.map((object) => csvLine(fieldsOf(object))).join('');
}

const fieldsOf = ({ count, apgcode, name, seeds = [], pattern }: CountedObject) => [
  count,
  apgcode,
  name,
  ...seeds.slice(0, 1),
  ...(pattern ? [pattern] : []),
];

/** Returns the function that reports the objects. `asJson` is what JSON has, if that is more than their list. */
export function objectOutput(options: OutputOptions, readFiles: ReadFiles) {
  const destinations = destinationsOf(options, OBJECT_FORMATS, readFiles);
  return async (
    objects: readonly CountedObject[],
    ruleOf: (object: CountedObject) => Rule,
    asJson: unknown = objects,
  ) => {
    const writers = {
      csv: () => csvOf(objects),
      json: () => jsonOf(asJson),
      svg: async () =>
        sheetSvg(await Promise.all(objects.map((each) => cardOf(each, ruleOf(each)))), DEFAULT_THEMES[options.theme]),
    };
    // A file that cannot be written must not lose the printed results, nor a closed pipe the file.
    try {
      for (const destination of destinations) destination.write(await writers[destination.format]());
    } finally {
      const isPrinted = destinations.some(({ isStandardOutput }) => isStandardOutput);
      if (options.json) print(jsonOf(asJson));
      else if (!isPrinted) print(objects.map((object) => plainLine(fieldsOf(object), '\t')).join(''));
    }
  };
}
