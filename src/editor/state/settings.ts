import * as v from 'valibot';
import type { StoreApi } from 'zustand/vanilla';
import { COLOUR_MODES } from '../../analysis/cell-memory.ts';
import { readJson, type TextStore } from '../services/services.ts';

const KEY = 'settings.v1';

/** The speed setting that means a tick on every animation frame. Lower ones are generations a second. */
export const MAX_SPEED = 61;
export const CELL_PX = { min: 4, max: 32 };
export const DENSITY_PERCENT = { min: 1, max: 90 };
export const ACCENTS = ['mint', 'cyan', 'amber', 'magenta', 'white'] as const;
const THEMES = ['dark', 'light'] as const;

const integerField = (min: number, max: number, fallback: number) =>
  v.fallback(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)), fallback);

// Each field falls back alone, so one bad value does not cost the others.
const Settings = v.object({
  speed: integerField(1, MAX_SPEED, 12),
  cellSize: integerField(CELL_PX.min, CELL_PX.max, 12),
  density: integerField(DENSITY_PERCENT.min, DENSITY_PERCENT.max, 22),
  accent: v.fallback(v.picklist(ACCENTS), 'mint'),
  wrap: v.fallback(v.boolean(), true),
  grid: v.fallback(v.boolean(), true),
  fineGrid: v.fallback(v.boolean(), false),
  theme: v.fallback(v.picklist(THEMES), 'dark'),
  glow: v.fallback(v.boolean(), true),
  colourMode: v.fallback(v.picklist(COLOUR_MODES), 'flat'),
  forecast: v.fallback(v.boolean(), true),
  calm: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof Settings>;

export type SettingsStore = StoreApi<Settings>;

/** At this cell size and below, gridlines would drown the cells, so they show only with the `fineGrid` setting. */
export const GRIDLESS_PX = 6;
/** The Why lens marks no smaller cells than this. */
export const SMALLEST_MARKED_PX = 4;

/** The size by which gridlines show or hide. Classic's cells must be told apart even on a phone, so they count as large. */
export const cellPxForGrid = (layoutKind: string, cellPx: number): number =>
  layoutKind === 'classic' && cellPx >= CELL_PX.min ? CELL_PX.max : cellPx;

/** Whether gridlines are drawn. `override` is what the board's annotations ask for, in place of the Grid setting. */
export const showsGrid = ({ grid, fineGrid }: Settings, cellPx: number, override?: boolean | null): boolean =>
  (override ?? grid) && (fineGrid || cellPx > GRIDLESS_PX);

export const validSettings = (input: unknown): Settings => v.parse(Settings, input instanceof Object ? input : {});

export const loadSettings = (store: TextStore): Settings => validSettings(readJson(store, KEY));

const Chosen = v.fallback(v.object({ chosen: v.array(v.string()) }), { chosen: [] });

/** The stored settings that a person has set. Version 1 does not list them, so any that is not the default counts. */
export function chosenSettings(store: TextStore): Partial<Settings> {
  const { chosen } = v.parse(Chosen, readJson(store, KEY));
  const defaults: Record<string, unknown> = validSettings({});
  const entries = Object.entries(loadSettings(store));
  return Object.fromEntries(entries.filter(([name, value]) => chosen.includes(name) || value !== defaults[name]));
}

/**
 * Stores some settings, and leaves the others as they are stored, since another tab may have changed them. Returns
 * false if storage fails.
 */
export function storeSettings(store: TextStore, change: Partial<Settings>): boolean {
  const chosen = Object.keys({ ...chosenSettings(store), ...change });
  return store.set(KEY, JSON.stringify({ version: 2, ...loadSettings(store), ...change, chosen }));
}

/** Stores the settings that differ between `before` and `now`. */
export function saveSettings(store: TextStore, now: Settings, before: Settings): void {
  const changed = Object.entries(now).filter(([name, value]) => before[name as keyof Settings] !== value);
  storeSettings(store, Object.fromEntries(changed));
}
