// Where a rule file ends, by its own grammar, in a text that may go on with a pattern or with the rest of a post.
import { isTreeLine, tableLineTest, type LineTest } from '../../life/rules/tables/line-grammar.ts';
import { withoutComment } from '../../life/rules/tables/sections.ts';
import type { Line, Source } from '../source.ts';
import { BLOCK_MARKUP } from './passages.ts';
import { headerIn } from './spot-rle.ts';

export interface RuleFileExtent {
  readonly end: number;
  /** The line that the grammar does not allow, if that is what ended the file. */
  readonly strayLine?: Line;
}

export interface RuleFilePlace {
  /** The rest of the `@RULE` line. */
  readonly heading: Line;
  /** Whether a table or a tree follows. Notes before that may hold anything, even patterns and markup. */
  readonly isDefined: boolean;
  /** In a post, the first stray line ends the file. Elsewhere only stray lines after its last own line are left out. */
  readonly isInPost: boolean;
  /** Whether each line starts with the `>` of a quotation. */
  readonly isQuoted: boolean;
}

interface Section {
  readonly allows: LineTest;
  /** Whether it is the table or the tree that gives the rule. */
  readonly isDefinition?: boolean;
  /** Whether it is one that we do not know, and so may hold any words. */
  readonly isFreeText?: boolean;
}

export const QUOTATION_MARKS = /^[> \t]*>/gm;

/** A comment that could give the name, the rule or a script of a pattern below it. */
export const PATTERN_COMMENT = /^#(?:[A-Zcr](?:\s|$)|[A-Z]{2}|Life ?1\.0[56]$)/;
const CLOSED_RUNS = /^(?=.*[\d$])[\d\sbo$.A-Xp-y]+!$/;
const LIFE_10X_ROW = /^(?:[.*]+|[+-]?\d+\s+[+-]?\d+)$/;
const ICON_LINE = /^(?:XPM|"|\/\*|static |\};?$|(?:circles|diamonds|hexagons)$)/;

const startsWithDigit: LineTest = (text) => /^\d/.test(text);
const startsPattern = (text: string) => /^(?:\[M2\]|!)/.test(text) || CLOSED_RUNS.test(text) || headerIn(text) >= 0;

/** Null for a line such as "@ann thanks", which is more likely to address a person than to head a section. */
function sectionUnder(heading: string, hasDefinition: boolean): Section | null {
  const kind = heading.slice(1).toUpperCase();
  if (kind === 'TABLE') return { allows: tableLineTest(), isDefinition: !hasDefinition };
  if (kind === 'TREE') return { allows: isTreeLine, isDefinition: !hasDefinition };
  if (/^(?:COLOU?RS|NAMES)$/.test(kind)) return { allows: startsWithDigit };
  if (kind === 'ICONS') return { allows: (text) => ICON_LINE.test(text) };
  return /^@[A-Z_]{2,}\b/.test(heading) ? { allows: () => false, isFreeText: true } : null;
}

/** Is given a rule file's lines in order, and keeps track of how far they belong to it. */
class ExtentFinder {
  private section: Section = { allows: () => false };
  private hasDefinition = false;
  private end: number;
  private strayLine?: Line;
  /** The comments since the last other line that could belong to a pattern, and where the file ends without them. */
  private patternComments: string[] = [];
  private endBeforeComments: number;
  /** Markup in a comment ends a post's block of code only if no more of the file follows. */
  private markupInComment?: number;

  constructor(private readonly place: RuleFilePlace) {
    this.end = place.heading.end;
    this.endBeforeComments = this.end;
  }

  /** Returns false when the file is over. */
  take(line: Line): boolean {
    const content = withoutComment(line.text);
    const isInNotes = this.place.isDefined && !this.hasDefinition;
    const markup = isInNotes ? null : BLOCK_MARKUP.exec(line.text);
    const endsBlock = markup !== null && markup.index < content.length;
    const own = endsBlock ? content.slice(0, markup.index).trim() : content;
    const markupStart = markup ? line.start + markup.index : undefined;
    const end = endsBlock && markupStart !== undefined ? markupStart : line.end;

    if (own && !this.takeContent({ ...line, text: own, end }, isInNotes)) return false;
    if (!content) this.takeComment(line);
    if (this.strayLine) return !endsBlock;
    this.markupInComment = endsBlock ? undefined : (markupStart ?? this.markupInComment);
    return !endsBlock;
  }

  finish(): RuleFileExtent {
    if (this.place.isInPost && this.markupInComment !== undefined) return { end: this.markupInComment };
    // An MCell file is nothing but comment lines.
    if (this.hasComment(/^#MCell/) && this.hasComment(/^#L /)) return { end: this.endBeforeComments };
    return { end: this.end, strayLine: this.strayLine };
  }

  private takeComment({ text, end }: Line): void {
    if (this.strayLine || !text) return;
    this.end = end;
    if (PATTERN_COMMENT.test(text)) this.patternComments.push(text);
    else this.leaveComments();
  }

  private takeContent(line: Line, isInNotes: boolean): boolean {
    const { isInPost } = this.place;
    const { text } = line;
    const next = text.startsWith('@') ? sectionUnder(text, this.hasDefinition) : null;
    if (next) {
      this.section = next;
      this.hasDefinition ||= next.isDefinition === true;
    }
    if (next || isInNotes) return this.accept(line);

    const { allows, isDefinition, isFreeText } = this.section;
    const isLife10x = LIFE_10X_ROW.test(text) && this.hasComment(/^#(?:Life ?1\.0[56]|P\b)/);
    const isAllowed = !isLife10x && allows(text);
    if (isAllowed && !(isInPost && this.strayLine)) return this.accept(line);
    const isPattern = isLife10x || (!isAllowed && startsPattern(text));
    if (!isPattern && (isFreeText || (this.hasDefinition && !isDefinition && !isInPost))) return this.accept(line);

    if (!this.strayLine) this.end = this.endBeforeComments;
    if (isPattern) return false;
    this.strayLine ??= line;
    return !(isInPost && isDefinition);
  }

  /** Any stray lines above this one are then inside the file, where its reader reports them. */
  private accept({ end }: Line): true {
    this.end = end;
    this.strayLine = undefined;
    this.markupInComment = undefined;
    this.leaveComments();
    return true;
  }

  private leaveComments(): void {
    this.patternComments = [];
    this.endBeforeComments = this.end;
  }

  private hasComment(shape: RegExp): boolean {
    return this.patternComments.some((comment) => shape.test(comment));
  }
}

/** The source ends where the next rule file starts, if there is one. */
export function extentOfRuleFile(source: Source, place: RuleFilePlace): RuleFileExtent {
  const finder = new ExtentFinder(place);
  for (let line = source.lineFrom(place.heading.end + 1); line; line = source.lineFrom(line.end + 1)) {
    if (place.isQuoted && line.text && !line.text.startsWith('>')) break;
    const text = place.isQuoted ? line.text.replace(QUOTATION_MARKS, '').trim() : line.text;
    const start = line.start + source.indentOf(line) + line.text.length - text.length;
    if (!finder.take({ text, start, end: line.end })) break;
  }
  return finder.finish();
}
