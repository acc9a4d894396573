// Finds where a rule file ends, by its own grammar, in a text that may go on with a pattern or with the rest of a post.
import { isTreeLine, tableLineTest, type LineTest } from '../../life/rules/tables/line-grammar.ts';
import { withoutComment } from '../../life/rules/tables/sections.ts';
import type { Line, SourceText } from '../source.ts';
import { BLOCK_MARKUP } from './passages.ts';
import { headerIn } from './spot-rle.ts';

export interface RuleFileExtent {
  readonly end: number;
  /** The line that the grammar does not allow, if that is what ended the file. */
  readonly strayLine?: Line;
}

export interface RuleFileStart {
  /** The rest of the `@RULE` line. */
  readonly heading: Line;
  /** Whether a table or a tree follows. Notes before that may hold anything, even patterns and markup. */
  readonly isDefined: boolean;
  /**
   * In a post, the first stray line ends the file. Elsewhere only stray lines after the file's last valid line are left
   * out.
   */
  readonly isInPost: boolean;
  /** Whether each line starts with the `>` of a quotation. */
  readonly isQuoted: boolean;
}

interface SectionGrammar {
  readonly allows: LineTest;
  /** Whether this section is the table or the tree that defines the rule. */
  readonly isDefinition?: boolean;
  /** Whether this is a section that we do not know, which may hold any words. */
  readonly isFreeText?: boolean;
}

export const QUOTATION_MARKS = /^[> \t]*>/gm;

/** A comment that could give the name, the rule or a script of a pattern below it. */
export const PATTERN_COMMENT = /^#(?:[A-Zcr](?:\s|$)|[A-Z]{2}|Life ?1\.0[56]$)/;
const CLOSED_RUNS = /^(?=.*[\d$])[\d\sbo$.A-Xp-y]+!$/;
const LIFE_10X_ROW = /^(?:[.*]+|[+-]?\d+\s+[+-]?\d+)$/;
const XPM_LINE = /^(?:XPM|"|\/\*|static |\};?$)/;
const BUILT_IN_ICONS = /^(?:circles|diamonds|hexagons)$/;

const startsWithDigit: LineTest = (text) => /^\d/.test(text);
const startsPattern = (text: string) => /^(?:\[M2\]|!)/.test(text) || CLOSED_RUNS.test(text) || headerIn(text) >= 0;

/** The section that an `@` line starts. Null for a line such as "@ann thanks", which more likely addresses a person. */
function sectionUnder(heading: string, hasDefinition: boolean): SectionGrammar | null {
  const kind = heading.slice(1).toUpperCase();
  if (kind === 'TABLE') return { allows: tableLineTest(), isDefinition: !hasDefinition };
  if (kind === 'TREE') return { allows: isTreeLine, isDefinition: !hasDefinition };
  if (/^(?:COLOU?RS|NAMES)$/.test(kind)) return { allows: startsWithDigit };
  if (kind === 'ICONS') return { allows: (text) => XPM_LINE.test(text) || BUILT_IN_ICONS.test(text) };
  return /^@[A-Z_]{2,}\b/.test(heading) ? { allows: () => false, isFreeText: true } : null;
}

/** Takes a rule file's lines in order, and keeps track of the last that belongs to it. */
class ExtentFinder {
  private section: SectionGrammar = { allows: () => false };
  private hasDefinition = false;
  private end: number;
  private strayLine?: Line;
  /**
   * The latest run of comments that could belong to a following pattern. Without them the file ends at
   * `endBeforeComments`.
   */
  private patternComments: string[] = [];
  private endBeforeComments: number;
  /** The index of markup inside a comment. It ends a post's block of code only if no more of the file follows. */
  private markupInComment?: number;

  constructor(private readonly place: RuleFileStart) {
    this.end = place.heading.end;
    this.endBeforeComments = this.end;
  }

  /** Takes the next line. Returns false when the file is over. */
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

  /**
   * Extends the file to the end of a line. Any stray lines above are then inside the file, where its reader reports
   * them.
   */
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

/** `source` must end where the next rule file starts, if there is one. */
export function extentOfRuleFile(source: SourceText, place: RuleFileStart): RuleFileExtent {
  const finder = new ExtentFinder(place);
  for (let line = source.lineFrom(place.heading.end + 1); line; line = source.lineFrom(line.end + 1)) {
    if (place.isQuoted && line.text && !line.text.startsWith('>')) break;
    const text = place.isQuoted ? line.text.replace(QUOTATION_MARKS, '').trim() : line.text;
    const start = line.start + source.indentOf(line) + line.text.length - text.length;
    if (!finder.take({ text, start, end: line.end })) break;
  }
  return finder.finish();
}
