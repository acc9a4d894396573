import type { Found } from '../../analysis/census/describe.ts';
import { directionOf, speedOf } from '../../analysis/census/motion.ts';
import { rectAround } from '../../life/geometry/geometry.ts';
import type { Editor } from '../editor.ts';
import { formatCount } from '../numbers.ts';
import { aside } from '../tasks.ts';
import { pauseIfPlaying } from '../transport.ts';

/** The objects of one kind. */
export interface Row {
  readonly apgcode: string;
  readonly objects: readonly Found[];
  /** "4 blinkers" */
  readonly title: string;
  /** "period 2", or "c/4, south-east" */
  readonly motion: string;
}

export function labelOf({ name, kind, period, population }: Found): string {
  if (name) return name;
  return kind === 'still life' ? `${population}-cell still life` : `period-${period} ${kind}`;
}

function pluralOf(label: string): string {
  const [, noun, rest] = /^(.*?)((?: (?:with|on|and) .*)?)$/.exec(label) ?? [label, label, ''];
  if (noun.endsWith('s')) return label;
  return (
    noun
      .replace(/loaf$/, 'loave')
      .replace(/goose$/, 'geese')
      .replace(/([^aeiou])y$/, '$1ie')
      .replace(/x$/, 'xe')
      .replace(/(?<!geese)$/, 's') + rest
  );
}

function rowOf(objects: Found[]): Row {
  const [first] = objects;
  const { apgcode, kind, period } = first;
  const count = objects.length;
  if (kind === 'unsettled') {
    const cells = objects.reduce((sum, { population }) => sum + population, 0);
    return {
      apgcode,
      objects,
      title: `${formatCount(count)} ${count === 1 ? 'region' : 'regions'} not settled`,
      motion: `${formatCount(cells)} ${cells === 1 ? 'cell' : 'cells'} still changing`,
    };
  }
  const title = `${formatCount(count)} ${count === 1 ? labelOf(first) : pluralOf(labelOf(first))}`;
  const directions = [...new Set(objects.map(directionOf))].join(', ');
  return {
    apgcode,
    objects,
    title,
    motion:
      kind === 'spaceship'
        ? `${speedOf(first)}, ${directions}`
        : `${kind === 'gun' ? 'fires with ' : ''}period ${period}`,
  };
}

/** Commonest first, and what has not settled last. */
export function rowsOf(objects: readonly Found[]): Row[] {
  const groups = new Map<string, Found[]>();
  for (const object of objects) {
    const group = groups.get(object.apgcode) ?? [];
    groups.set(object.apgcode, group);
    group.push(object);
  }
  const rank = ({ objects: group }: Row) => (group[0].kind === 'unsettled' ? 0 : group.length);
  return [...groups.values()].map(rowOf).sort((a, b) => rank(b) - rank(a) || a.title.localeCompare(b.title));
}

/** "4 blinkers, 1 glider (c/4, south-east)" */
export const summaryOf = (rows: readonly Row[]): string =>
  rows
    .map(({ title, motion, objects }) => (objects[0].kind === 'spaceship' ? `${title} (${motion})` : title))
    .join(', ') || 'Nothing is alive here';

export async function identify(editor: Editor): Promise<void> {
  pauseIfPlaying(editor);
  const { selection } = editor.ui.getState();
  const { changes } = editor;
  const { bytes } = await editor.client.call('save', null, selection ?? undefined);
  const objects = await aside(editor, 'Identifying', 'identify', bytes);
  if (editor.changes !== changes || editor.ui.getState().playing)
    return editor.toast('The board changed, so Identify was dropped');
  editor.patch({ census: { objects, chosen: null, ofSelection: selection !== null } });
  editor.say(summaryOf(rowsOf(objects).slice(0, 12)));
}

/** Highlights one kind of object, and brings all of them into view. */
export function chooseRow(editor: Editor, { apgcode, objects }: Row): void {
  const { census } = editor.ui.getState();
  if (!census) return;
  const chosen = census.chosen === apgcode ? null : apgcode;
  editor.patch({ census: { ...census, chosen }, follow: false });
  const corners = objects.flatMap(({ rect }) => [rect, { x: rect.x + rect.width, y: rect.y + rect.height }]);
  if (!chosen) return;
  editor.surface.revealCanvas?.();
  editor.viewport.frame(
    rectAround(corners),
    Math.max(editor.viewport.camera.scale, editor.settings.getState().cellSize),
  );
}
