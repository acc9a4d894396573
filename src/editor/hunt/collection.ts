// All that a person's hunts have found, kept in the browser: one record for each rule and symmetry.
import * as v from 'valibot';
import { addHauls, NO_HAUL, type Haul } from '../../analysis/hunt/haul.ts';
import { withUsualMaps } from '../../analysis/hunt/seeds.ts';
import { SYMMETRY_NAMES, type Symmetry } from '../../analysis/hunt/symmetries.ts';
import type { RecordShelf } from '../services.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Find = v.object({
  kind: v.picklist(['still life', 'oscillator', 'spaceship', 'gun', 'puffer', 'rake', 'unsettled']),
  apgcode: v.pipe(v.string(), v.regex(/^\w+$/)),
  name: v.optional(v.string()),
  period: count,
  dx: v.number(),
  dy: v.number(),
  count,
  seeds: v.array(v.string()),
});
const Stored = v.object({
  version: v.picklist([1, 2]),
  rule: v.string(),
  symmetry: v.picklist(SYMMETRY_NAMES),
  soups: count,
  finds: v.array(Find),
  longLived: v.array(v.object({ seed: v.string(), lifespan: count })),
});

export interface Page extends Haul {
  readonly rule: string;
  readonly symmetry: Symmetry;
}

const keyOf = ({ rule, symmetry }: Pick<Page, 'rule' | 'symmetry'>) => `${rule} ${symmetry}`;

/** Undefined for a record that cannot be read. */
function pageIn(record: unknown): Page | undefined {
  if (!v.is(Stored, record)) return undefined;
  if (record.version === 2) return record;
  // In version 1, a seed that starts with `l_` had the same maps as any other.
  const migrated = (seed: string) => withUsualMaps(seed, record.symmetry);
  return {
    ...record,
    finds: record.finds.map((find) => ({ ...find, seeds: find.seeds.map(migrated) })),
    longLived: record.longLived.map((soup) => ({ ...soup, seed: migrated(soup.seed) })),
  };
}

const plus = (page: Page | undefined, more: Page): Page => ({ ...more, ...addHauls(page ?? NO_HAUL, more) });

/** Without a shelf, or while that fails, it lasts as long as the page. */
export class Collection {
  /** What the shelf does not have yet. */
  private readonly unsaved = new Map<string, Page>();
  private saving: Promise<void> = Promise.resolve();

  constructor(private readonly shelf: RecordShelf | null) {}

  add(page: Page): void {
    this.unsaved.set(keyOf(page), plus(this.unsaved.get(keyOf(page)), page));
  }

  /** Adds to what is stored, so that another tab's finds stay. Rejects if storage fails. */
  save(): Promise<void> {
    const done = this.saving.then(() => this.write());
    this.saving = done.catch(() => {});
    return done;
  }

  async pages(): Promise<Page[]> {
    await this.saving;
    const stored = (await this.shelf?.all().catch(() => [])) ?? [];
    const readable = stored.flatMap((record) => pageIn(record) ?? []);
    const pages = new Map(readable.map((page) => [keyOf(page), page]));
    for (const [key, page] of this.unsaved) pages.set(key, plus(pages.get(key), page));
    return [...pages.values()];
  }

  private async write(): Promise<void> {
    const { shelf, unsaved } = this;
    for (const [key, page] of shelf ? new Map(unsaved) : []) {
      const record = await shelf?.get(key);
      const stored = pageIn(record);
      // One that cannot be read may be a later release's, and is left as it is.
      if (record !== undefined && !stored) throw new Error('The stored collection cannot be read.');
      const latest = unsaved.get(key) ?? page;
      unsaved.delete(key);
      try {
        await shelf?.put(key, { ...plus(stored, latest), version: 2 });
      } catch (error) {
        this.add(latest);
        throw error;
      }
    }
  }
}

/** Quoted where it must be, and never taken for a formula by a spreadsheet. */
function field(value: string | number): string {
  const text = typeof value === 'string' && /^[=+\-@\t\r]/.test(value) ? `'${value}` : `${value}`;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function collectionAsCsv(pages: readonly Page[]): string {
  const rows = pages.flatMap(({ rule, symmetry, soups, finds }) =>
    finds.map(({ apgcode, name = '', kind, period, count: times, seeds }) => [
      rule,
      symmetry,
      apgcode,
      name,
      kind,
      period,
      times,
      soups,
      seeds[0] ?? '',
    ]),
  );
  const head = ['rule', 'symmetry', 'apgcode', 'name', 'kind', 'period', 'count', 'soups', 'seed'];
  return [head, ...rows].map((row) => `${row.map(field).join()}\n`).join('');
}
