import { countOf } from './numbers.ts';

export const droppedText = (cells: bigint): string =>
  `${countOf(cells, 'cell')} did not fit and ${cells === 1n ? 'was' : 'were'} dropped`;

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);
