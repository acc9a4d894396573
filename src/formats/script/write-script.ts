// Writes the script for some annotations. Unsupported words from the previous script stay where they stood.
// A private command is one that LifeViewer would reject. It goes between brackets of our own, which it takes for a note.
import type { Annotations } from '../../life/annotations.ts';
import { anchorsOf, EMPTY_SCRIPT_CONTEXT, type Anchors, type ScriptContext } from './anchors.ts';
import { splitComments, PRIVATE_BRACKETS } from './notes.ts';
import { readScript, type ScriptPart } from './read-script.ts';
import { MarkWriter, runCommands, type ScriptCommand } from './write-commands.ts';

/** With the "#C " before it, a line is then within the 70 characters of an RLE file. */
const LINE_LENGTH = 67;
/** Commands that we do not support, and that have coordinates. */
const HAS_COORDINATES = /^(?:PASTE|POI|POLYFILL|\w+TARGET)$/i;

/** Wraps one script into lines of comments. */
function wrapped(words: readonly string[], isPrivate = false): string[] {
  const opening = isPrivate ? PRIVATE_BRACKETS[0] : '[[';
  const closing = isPrivate ? PRIVATE_BRACKETS[1] : ']]';
  const lines = [opening];
  for (const word of words) {
    if (lines[lines.length - 1].length + word.length < LINE_LENGTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  lines[lines.length - 1] += ` ${closing}`;
  return lines;
}

/** Writes one script for each unbroken sequence of private commands, and for each of ordinary ones. */
function linesOf(commands: readonly ScriptCommand[]): string[] {
  const runs: { words: string[]; isPrivate: boolean }[] = [];
  for (const { words, isPrivate = false } of commands) {
    if (runs.at(-1)?.isPrivate !== isPrivate) runs.push({ words: [], isPrivate });
    for (const word of words) runs[runs.length - 1].words.push(word);
  }
  return runs.flatMap(({ words, isPrivate }) => wrapped(words, isPrivate));
}

/**
 * Matches the items of the previous script to the new ones. For each old item, `inPlace` has the indexes of the new
 * items that take its place: any inserted above it and then itself, or none if it was removed. If there are as many
 * items as before, each is taken to have changed where it stood. `added` has the new items that go at the end.
 */
function successorsOf(before: readonly string[], after: readonly string[]): { inPlace: number[][]; added: number[] } {
  const places = after.map((_, place) => place);
  let next = 0;
  const inPlace = before.map((item, i) => {
    // The surplus is how many more new items than old ones are still to be matched.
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

/** The commands, in groups that each start on a new line. `before` has the marks and waypoints of the old `parts`. */
function commandsFor(
  annotations: Annotations,
  anchors: Anchors,
  parts: readonly ScriptPart[] = [],
  before: Annotations = {},
): ScriptCommand[][] {
  const { opening, waypoints } = runCommands(annotations, anchors);
  const { marks = [] } = annotations;
  const markPlaces = successorsOf(markKeysOf(before), markKeysOf(annotations));
  const waypointPlaces = successorsOf(waypointKeysOf(before), waypointKeysOf(annotations));
  const writer = new MarkWriter(annotations, anchors);
  const markAt = (place: number) => writer.write(marks[place]);
  const waypointAt = (place: number) => waypoints[place];
  let isInPrivateWaypoint = false;
  const inPlace = parts.map((part): ScriptCommand[] => {
    if (part.kind === 'mark') return markPlaces.inPlace.shift()?.flatMap(markAt) ?? [];
    if (part.kind === 'waypoint') {
      const commands = waypointPlaces.inPlace.shift()?.flatMap(waypointAt) ?? [];
      isInPrivateWaypoint = commands.at(0)?.isPrivate === true;
      return commands;
    }
    // POLYFILL takes its colour from the last COLOR POLY, which the marks before it may have changed.
    const isFilled = part.words.some((word) => word.toUpperCase() === 'POLYFILL');
    const colour = isFilled ? writer.colour('POLY', part.lineColour) : [];
    // A waypoint's caption is a bare string, and must go in the same kind of brackets as its waypoint.
    const isCaption = part.words[0].startsWith('"');
    return [...colour, { words: part.words, isPrivate: isInPrivateWaypoint && isCaption }];
  });
  return [opening, ...inPlace, ...waypointPlaces.added.map(waypointAt), ...markPlaces.added.map(markAt)];
}

const hasUnsupported = (parts: readonly ScriptPart[]) => parts.some(({ kind }) => kind === 'unsupported');

/**
 * The script to keep in a board's comments when its annotations change. Its only purpose is to keep unsupported words
 * in their places, so it is empty if there are none.
 */
export function scriptAfterEdit(
  comments: readonly string[],
  before: Annotations | undefined,
  after: Annotations,
): string[] {
  const { annotations: scripted, parts } = readScript(comments, EMPTY_SCRIPT_CONTEXT);
  if (!hasUnsupported(parts)) return [];
  // Marks are matched by value. The script's are in its own coordinates, so the board's stand in if there are as many.
  const marks = before?.marks?.length === scripted?.marks?.length ? before?.marks : scripted?.marks;
  return commandsFor(after, anchorsOf(EMPTY_SCRIPT_CONTEXT), parts, { ...scripted, marks }).flatMap(linesOf);
}

/** Whether a script has coordinates that we cannot move along with the cells. */
export const hasUnsupportedCoordinates = (comments: readonly string[]): boolean =>
  readScript(comments, EMPTY_SCRIPT_CONTEXT).parts.some(
    (part) => part.kind === 'unsupported' && part.words.some((word) => HAS_COORDINATES.test(word)),
  );

/**
 * The comments to write, with a script for the annotations. An existing script that still gives exactly those, and that
 * LifeViewer would read without error, is left as its author wrote it.
 */
export function commentsFor(
  comments: readonly string[],
  annotations: Annotations,
  context: ScriptContext,
): readonly string[] {
  const anchors = anchorsOf(context);
  const { annotations: scripted, parts, isVersion1 } = readScript(comments, context);
  const wanted = commandsFor(annotations, anchors);
  const stillHolds = scripted && JSON.stringify(commandsFor(scripted, anchors)) === JSON.stringify(wanted);
  // LifeViewer rejects version 1 of our scripts, and a script that has private commands in ordinary brackets.
  if (stillHolds && !isVersion1 && !wanted.flat().some(({ isPrivate }) => isPrivate)) return comments;
  const script = commandsFor(annotations, anchors, parts, scripted).flatMap(linesOf);
  // Even an empty script matters: a board that has one counts as annotated, so its exported pictures get a caption.
  return [...splitComments(comments).prose, ...(script.length > 0 ? script : wrapped([]))];
}
