// The limits on pattern input, which keep reading within bounds of time and memory.
import { PatternError } from '../life/errors.ts';

export const MAX_TEXT_BYTES = 128 * 2 ** 20;
/** How far from its origin a text format may place a cell. Doubles are exact well beyond it. */
export const MAX_SPAN = 2 ** 49;
/** The most digits in a generation or a position: enough for the largest tree. */
export const MAX_DIGITS = 76;
export const MAX_MACROCELL_NODES = 4_000_000;
export const MAX_PACKING_LAYERS = 3;
/** The most patterns in one text or zip. */
export const MAX_PATTERNS = 20_000;
/** Limited because the rest of a line is searched again after each pattern. */
export const MAX_PATTERNS_ON_A_LINE = 1000;
/** The most rule files in one text. */
export const MAX_RULE_FILES = 1000;
export const MAX_COMMENT_LINES = 5000;
export const MAX_LINE_LENGTH = 2000;
/** The most labels, arrows and outlines on one board. */
export const MAX_MARKS = 1000;
export const MAX_WAYPOINTS = 500;
export const MAX_LABEL_LENGTH = 300;
export const MAX_LINE_POINTS = 1000;

export const tooMuchText = (): PatternError =>
  new PatternError('The pattern is too large: the limit is 128 MiB of text, after inflating.');
