// Turns a board into a link, or into code to paste into a page.
import { textOf, type WritingDependencies } from '../../../editor/exchange/writing.ts';
import type { Address } from '../../../editor/services/services.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { encodeLink } from '../../../formats/stored/link.ts';
import { runStartOf } from '../../annotations/index.ts';

/** A larger board could not be deflated to fit a link, unless it were nearly uniform. */
const MOST_BYTES_WORTH_TRYING = 4 * 2 ** 20;
/** Mail and chat programs may cut a link that is longer. */
export const LONGEST_FOR_MAIL = 2000;
/** The largest QR code holds this many characters. */
export const LONGEST_FOR_QR = 2953;

interface SharingDependencies extends SharedState, WritingDependencies {
  viewport: Pick<Viewport, 'viewpoint'>;
}

export type Links = Readonly<Record<'studio' | 'figure', string>>;

/** The links that open the board in the studio and as a figure. Null if the board is too large for a link. */
export async function linksTo(
  dependencies: SharingDependencies,
  address: Pick<Address, 'linkTo'>,
): Promise<Links | null> {
  const { atStart, viewShift } = runStartOf(dependencies);
  const current = dependencies.viewport.viewpoint;
  const viewpoint = current && { ...current, x: current.x + viewShift.x, y: current.y + viewShift.y };
  const bytes = await dependencies.board.ask('read', { atStart, viewpoint });
  const fragment = bytes.length > MOST_BYTES_WORTH_TRYING ? null : await encodeLink(bytes);
  return fragment === null ? null : { studio: address.linkTo(fragment), figure: address.linkTo(fragment, 'figure') };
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
  const rle = await textOf(dependencies, 'rle', { atStart: runStartOf(dependencies).atStart }, 'if needed');
  const literal = rle.trimEnd().replace(SPECIAL_IN_TEMPLATE, '\\$&').replace(SPECIAL_IN_SCRIPT, '<\\$1');
  return `import { LifeFigure } from "lifecanvas";
import "lifecanvas/figure.css";

const pattern = \`${literal}\`;

export const Figure = () => <LifeFigure pattern={pattern} style={{ height: 360 }} />;
`;
}
