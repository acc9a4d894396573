import { populationOf } from '../life/pattern/measure.ts';
import { translate, type Pattern } from '../life/pattern/pattern.ts';
import type { Scene } from '../life/scene.ts';
import { clipToBoard } from '../life/topology/board.ts';
import { DEFAULT_FILE_RULE, fileOrigin, parseFileRule } from './file-rule.ts';
import { MAX_COMMENT_LINES, MAX_DIGITS, MAX_LINE_LENGTH } from './limits.ts';
import type { Source } from './source.ts';

/** A scene as it was read, with a sentence for each liberty that reading it took. */
export interface OpenedScene extends Scene {
  readonly notices: readonly string[];
}

const WALL = 6;

/** What a reader has learnt so far, apart from the cells. */
export class Draft {
  fileRule = DEFAULT_FILE_RULE;
  generation = 0n;
  private name = '';
  private readonly comments: string[] = [];
  private readonly notices = new Set<string>();

  constructor(readonly source: Source) {}

  setRule(text: string, index?: number): void {
    this.fileRule = this.source.onLine(() => parseFileRule(text), index);
  }

  setName(text: string): void {
    if (this.name) this.addComment(text);
    else this.name = text.trim().slice(0, MAX_LINE_LENGTH);
  }

  addComment(text: string): void {
    if (this.comments.length < MAX_COMMENT_LINES) this.comments.push(text.trim().slice(0, MAX_LINE_LENGTH));
    else this.notice(`Only the first ${MAX_COMMENT_LINES} lines of comments were kept.`);
  }

  /** Takes the name, author and comments from `#` lines as RLE and macrocell files write them. */
  addHashLine(line: string): void {
    if (line.startsWith('#N')) this.setName(line.slice(2));
    else if (/^#(?:[CcDO]|\s)/.test(line)) this.addComment(line.slice(2));
  }

  notice(text: string): void {
    this.notices.add(text);
  }

  wholeNumber(text: string, what: string): bigint {
    if (!/^[+-]?\d+$/.test(text)) this.source.fail(`The ${what} is not a whole number.`);
    if (text.replace(/^[+-]/, '').length > MAX_DIGITS)
      this.source.fail(`The ${what} is too large: the limit is ${MAX_DIGITS} digits.`);
    return BigInt(text);
  }

  setGeneration(text: string): void {
    this.generation = this.wholeNumber(text.trim().replaceAll(',', ''), 'generation');
    if (this.generation < 0n) this.source.fail('The generation is negative.');
  }

  /** Whether a cell state above 0 is alive. Refuses a state that the rule lacks. */
  isAlive(state: number, index?: number, advice = ''): boolean {
    const { history, rule } = this.fileRule;
    if (state > (history ? WALL : 1))
      this.source.fail(`The rule ${rule.text} has no cell state ${state}.${advice}`, index);
    if (state === WALL) this.notice('Its walls (state 6) were left out, so it may run differently.');
    return state % 2 === 1;
  }

  /** `cells` are in the file's coordinates. */
  finish(cells: Pattern): OpenedScene {
    const { rule, board, history } = this.fileRule;
    const origin = fileOrigin(board);
    const kept = clipToBoard(translate(cells, origin.x, origin.y), board);
    const dropped = populationOf(cells) - populationOf(kept);
    if (dropped > 0n) this.notice(`Cells outside the grid were dropped: ${dropped}.`);
    const notices = [
      ...(history ? ['This LifeHistory pattern opens with two states: its odd states are alive.'] : []),
      ...this.notices,
    ];
    return { cells: kept, rule, board, generation: this.generation, name: this.name, comments: this.comments, notices };
  }
}
