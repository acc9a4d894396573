// Turns a board into a link, or into code to paste into a page.
import { textOf, type WritingDependencies } from '../../../editor/exchange/writing.ts';
import type { Address } from '../../../editor/services/services.ts';
import { ACCENTS } from '../../../editor/state/settings.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { encodeLink } from '../../../formats/stored/link.ts';
import type { Bytes, Excerpt } from '../../../simulation/protocol.ts';
import { runStartOf } from '../../annotations/index.ts';
import type { tasks as shareTasks } from '../tasks.ts';

/** A larger board could not be deflated to fit a link, unless it were nearly uniform. */
const MOST_BYTES_WORTH_TRYING = 4 * 2 ** 20;
/** A fragment of this length makes a QR code that is easy to scan, so no shorter one is looked for. */
const SHORT_ENOUGH = 600;
/** Mail and chat programs may cut a link that is longer. */
export const LONGEST_FOR_MAIL = 2000;
/** The largest QR code holds this many characters. */
export const LONGEST_FOR_QR = 2953;

interface SharingDependencies extends SharedState, WritingDependencies {
  viewport: Pick<Viewport, 'viewpoint'>;
  tasks: Tasks;
}

export type Links = Readonly<Record<'studio' | 'figure', string>>;

/**
 * Which generation a link holds. A greeting is sent from its very beginning, since one stray tap would otherwise have it
 * open with its message already written.
 */
function momentToShare(dependencies: SharedState): Excerpt {
  return { atStart: runStartOf(dependencies).atStart, atFirst: dependencies.ui.getState().info.annotations?.greeting };
}

/** What a person should know about the generation that a link holds, or an empty string. */
export function describeSharedMoment(dependencies: SharedState): string {
  const { atStart, atFirst } = momentToShare(dependencies);
  const { first, start } = dependencies.live.getState();
  if (atFirst && start > first) return 'It plays from the beginning, so cells changed since then are left out.';
  return atStart || atFirst ? 'It opens at the start of the run.' : '';
}

const fragmentOf = (bytes: Uint8Array) => (bytes.length > MOST_BYTES_WORTH_TRYING ? null : encodeLink(bytes));

/** The shorter of a board's two fragments: with its cells as a tree, or as a list of shapes. */
async function shortestFragment({ tasks }: SharingDependencies, board: Bytes): Promise<string | null> {
  const asTree = await fragmentOf(board);
  if (asTree !== null && asTree.length <= SHORT_ENOUGH) return asTree;
  const listed = await tasks
    .of<typeof shareTasks>('share')
    .run('Making the link', (call) => call('listShapes', { board }));
  const asList = listed && (await fragmentOf(listed));
  return asList && asList.length < (asTree?.length ?? Infinity) ? asList : asTree;
}

/** The links that open the board in the studio and as a figure. Null if the board is too large for a link. */
export async function linksTo(
  dependencies: SharingDependencies,
  address: Pick<Address, 'linkTo'>,
): Promise<Links | null> {
  const { viewShift } = runStartOf(dependencies);
  // A camera that is scaled to the canvas needs no saved view, and the link is shorter without one.
  const current = dependencies.ui.getState().info.annotations?.canvas ? null : dependencies.viewport.viewpoint;
  const viewpoint = current && { ...current, x: current.x + viewShift.x, y: current.y + viewShift.y };
  const bytes = await dependencies.board.ask('read', { ...momentToShare(dependencies), viewpoint });
  const fragment = await shortestFragment(dependencies, bytes);
  const { accent } = dependencies.settings.getState();
  // Only a figure takes the sender's colour, since in the studio that is the receiver's own setting.
  const asFigure = accent === ACCENTS[0] ? 'view=figure' : `view=figure&colour=${accent}`;
  return fragment === null ? null : { studio: address.linkTo(fragment), figure: address.linkTo(fragment, asFigure) };
}

const escapeAttribute = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const iframeFor = ({ figure }: Links, title: string): string =>
  `<iframe src="${escapeAttribute(figure)}" title="${escapeAttribute(title || 'A Game of Life figure')}" width="640" height="480" loading="lazy" style="max-width: 100%; border: 0"></iframe>`;

/** What is special in a template literal: a backslash, a backtick, and the dollar of a placeholder. */
const SPECIAL_IN_TEMPLATE = /[\\`]|\$(?=\{)/g;
/** The code may end up inside a page's script element, which "</" could close and "<!" could keep from closing. */
const SPECIAL_IN_SCRIPT = /<([/!])/g;

/** The source of a React component that shows the board as a figure. */
export async function reactFor(dependencies: SharingDependencies): Promise<string> {
  const rle = await textOf(dependencies, 'rle', momentToShare(dependencies), 'if needed');
  const literal = rle.trimEnd().replace(SPECIAL_IN_TEMPLATE, '\\$&').replace(SPECIAL_IN_SCRIPT, '<\\$1');
  return `import { LifeFigure } from "lifecanvas";
import "lifecanvas/figure.css";

const pattern = \`${literal}\`;

export const Figure = () => <LifeFigure pattern={pattern} style={{ height: 360 }} />;
`;
}
