// A board as a link, and as something to paste into a page.
import { encodeLink } from '../../../formats/stored/link.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import { runStartOf } from '../../annotations/index.ts';
import type { Address } from '../../../editor/services/services.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { textOf, type WritingDependencies } from '../../../editor/exchange/writing.ts';

/** Deflating more than this could not fit a link, unless it were nearly all the same. */
const MOST_BYTES_WORTH_TRYING = 4 * 2 ** 20;
/** Mail and chat programs may cut a link that is longer. */
export const LONGEST_FOR_MAIL = 2000;
/** What the largest QR code holds. */
export const LONGEST_FOR_QR = 2953;

interface SharingDependencies extends SharedState, WritingDependencies {
  viewport: Pick<Viewport, 'viewpoint'>;
}

export type Links = Readonly<Record<'studio' | 'figure', string>>;

/** Null if the board is too large for a link. */
export async function linksTo(
  dependencies: SharingDependencies,
  address: Pick<Address, 'linkTo'>,
): Promise<Links | null> {
  const { atStart, back } = runStartOf(dependencies);
  const seen = dependencies.viewport.viewpoint;
  const viewpoint = seen && { ...seen, x: seen.x + back.x, y: seen.y + back.y };
  const bytes = await dependencies.board.ask('read', { atStart, viewpoint });
  const fragment = bytes.length > MOST_BYTES_WORTH_TRYING ? null : await encodeLink(bytes);
  return fragment === null ? null : { studio: address.linkTo(fragment), figure: address.linkTo(fragment, 'figure') };
}

const asAttribute = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const iframeFor = ({ figure }: Links, title: string): string =>
  `<iframe src="${asAttribute(figure)}" title="${asAttribute(title || 'A Game of Life figure')}" width="640" height="480" loading="lazy" style="max-width: 100%; border: 0"></iframe>`;

export async function reactFor(dependencies: SharingDependencies): Promise<string> {
  const rle = await textOf(dependencies, 'rle', { atStart: runStartOf(dependencies).atStart }, 'if needed');
  // The code may end up inside a page's script element, which "</" could close.
  const literal = rle.trimEnd().replace(/[\\`]|\$(?=\{)|(?<=<)[/!]/g, '\\$&');
  return `import { LifeFigure } from "lifecanvas";
import "lifecanvas/figure.css";

const pattern = \`${literal}\`;

export const Figure = () => <LifeFigure pattern={pattern} style={{ height: 360 }} />;
`;
}
