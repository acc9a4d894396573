// A script for some annotations. The words of the script before it that we do not follow stay where they stood.
import type { Annotations } from '../../life/annotations.ts';
import { anchorsOf, EMPTY_SCRIPT_CONTEXT, type Anchors, type ScriptContext } from './anchors.ts';
import { splitComments, PRIVATE_BRACKETS } from './notes.ts';
import { readScript, type Piece } from './read-script.ts';
import { MarkWriter, runCommands, type Command } from './write-commands.ts';

const LINE_LENGTH = 67;
/** Commands that we do not follow, and that name places. */
const PLACING = /^(?:PASTE|POI|POLYFILL|\w+TARGET)$/i;

/** One script, as lines of comments. */
function wrapped(words: readonly string[], isPrivate = false): string[] {
  const [opening, closing] = isPrivate ? PRIVATE_BRACKETS : ['[[', ']]'];
  const lines = [opening];
  for (const word of words) {
    if (lines[lines.length - 1].length + word.length < LINE_LENGTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  lines[lines.length - 1] += ` ${closing}`;
  return lines;
}

/** A script for each run of commands that are private or not. */
function linesOf(commands: readonly Command[]): string[] {
  const runs: { words: string[]; isPrivate: boolean }[] = [];
  for (const { words, isPrivate = false } of commands) {
    if (runs.at(-1)?.isPrivate !== isPrivate) runs.push({ words: [], isPrivate });
    for (const word of words) runs[runs.length - 1].words.push(word);
  }
  return runs.flatMap(({ words, isPrivate }) => wrapped(words, isPrivate));
}

/**
 * For each item of the script before, the places of the items that stand there now: itself, after any that were put in
 * above it, or none if it was removed. With as many items as before, each was changed where it stood.
 */
function successorsOf(before: readonly string[], after: readonly string[]): { inPlace: number[][]; added: number[] } {
  const places = after.map((_, place) => place);
  let next = 0;
  const inPlace = before.map((item, i) => {
    const surplus = after.length - next - (before.length - i);
    if (surplus < 0 && item !== after[next]) return [];
    const insertions = Math.max(0, after.slice(next, next + surplus + 1).indexOf(item));
    const start = next;
    next += (surplus > 0 ? insertions : 0) + 1;
    return places.slice(start, next);
  });
  return { inPlace, added: places.slice(next) };
}

const markKeysOf = ({ marks = [] }: Annotations) => marks.map((mark) => JSON.stringify(mark));
const waypointKeysOf = ({ waypoints = [] }: Annotations) =>
  waypoints.map(({ generation, seconds }) => `${generation} ${seconds}`);

/** The commands, in groups that each start on a line of their own. `before` has the marks and waypoints of the `pieces`. */
function commandsFor(
  annotations: Annotations,
  anchors: Anchors,
  pieces: readonly Piece[] = [],
  before: Annotations = {},
): Command[][] {
  const { opening, waypoints } = runCommands(annotations, anchors);
  const { marks = [] } = annotations;
  const markPlaces = successorsOf(markKeysOf(before), markKeysOf(annotations));
  const waypointPlaces = successorsOf(waypointKeysOf(before), waypointKeysOf(annotations));
  const writer = new MarkWriter(annotations, anchors);
  const markAt = (place: number) => writer.write(marks[place]);
  const waypointAt = (place: number) => waypoints[place];
  let isInPrivateWaypoint = false;
  const inPlace = pieces.map((piece): Command[] => {
    if (piece.kind === 'mark') return markPlaces.inPlace.shift()?.flatMap(markAt) ?? [];
    if (piece.kind === 'waypoint') {
      const commands = waypointPlaces.inPlace.shift()?.flatMap(waypointAt) ?? [];
      isInPrivateWaypoint = commands.at(0)?.isPrivate === true;
      return commands;
    }
    // A filled outline has the colour of the lines.
    const isFilled = piece.words.some((word) => word.toUpperCase() === 'POLYFILL');
    const colour = isFilled ? writer.colour('POLY', piece.lineColour) : [];
    return [...colour, { words: piece.words, isPrivate: isInPrivateWaypoint && piece.words[0].startsWith('"') }];
  });
  return [opening, ...inPlace, ...waypointPlaces.added.map(waypointAt), ...markPlaces.added.map(markAt)];
}

const hasUnfollowed = (pieces: readonly Piece[]) => pieces.some(({ kind }) => kind === 'unfollowed');

/**
 * The script to keep in a board's comments when its annotations change. It is there only to hold the words that we do not
 * follow in their places, so there is none without them.
 */
export function scriptAfterEdit(
  comments: readonly string[],
  before: Annotations | undefined,
  after: Annotations,
): string[] {
  const { annotations: said, pieces } = readScript(comments, EMPTY_SCRIPT_CONTEXT);
  if (!hasUnfollowed(pieces)) return [];
  const marks = before?.marks?.length === said?.marks?.length ? before?.marks : said?.marks;
  return commandsFor(after, anchorsOf(EMPTY_SCRIPT_CONTEXT), pieces, { ...said, marks }).flatMap(linesOf);
}

/** Whether a script has places that we cannot move along with the cells. */
export const hasUnfollowedPlaces = (comments: readonly string[]): boolean =>
  readScript(comments, EMPTY_SCRIPT_CONTEXT).pieces.some(
    (piece) => piece.kind === 'unfollowed' && piece.words.some((word) => PLACING.test(word)),
  );

/** Comments that carry the annotations. A script that still says just that, with no error, is left as its author wrote it. */
export function commentsFor(
  comments: readonly string[],
  annotations: Annotations,
  setting: ScriptContext,
): readonly string[] {
  const anchors = anchorsOf(setting);
  const { annotations: said, pieces, isVersion1 } = readScript(comments, setting);
  const wanted = commandsFor(annotations, anchors);
  const stillHolds = said && JSON.stringify(commandsFor(said, anchors)) === JSON.stringify(wanted);
  if (stillHolds && !isVersion1 && !wanted.flat().some(({ isPrivate }) => isPrivate)) return comments;
  const script = commandsFor(annotations, anchors, pieces, said).flatMap(linesOf);
  // Even an empty script says that the title and the note belong in pictures.
  return [...splitComments(comments).prose, ...(script.length > 0 ? script : wrapped([]))];
}
