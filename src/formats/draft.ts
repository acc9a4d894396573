import { boundsOf, populationOf } from '../life/pattern/measure.ts';
import { translate, type Pattern } from '../life/pattern/pattern.ts';
import { LIFE, type Rule } from '../life/rules/rule.ts';
import type { Scene } from '../life/scene.ts';
import { clipToBoard, PLANE, type Board } from '../life/topology/board.ts';
import { checkRuleFitsBoard } from '../life/topology/rule-fit.ts';
import { boundedBoard, fileOrigin, parseGrid } from './grid.ts';
import { MAX_COMMENT_LINES, MAX_DIGITS, MAX_LINE_LENGTH } from './limits.ts';
import type { ScriptContext } from './script/anchors.ts';
import { splitComments } from './script/notes.ts';
import { readScript } from './script/read-script.ts';
import type { SourceText } from './source.ts';

/** A scene as it was read, with a notice for each guess or repair that reading it took. */
export interface OpenedScene extends Scene {
  readonly notices: readonly string[];
  /** The cells that an RLE marks with `?`. They are dead in `cells`. */
  readonly undecided?: Pattern;
}

/** Collects what a reader learns about a scene apart from its cells: the rule, board, name, comments and notices. */
export class SceneDraft {
  rule: Rule = LIFE;
  board = PLANE;
  generation = 0n;
  /** The highest state that `checkState` has been given. */
  highestState = 1;
  private name = '';
  private readonly comments: string[] = [];
  private readonly notices = new Set<string>();

  constructor(readonly source: SourceText) {}

  /**
   * Sets the rule and the board from a file's rule string, which may end in a grid. Errors name the line at `index`.
   */
  setRule(text: string, index = this.source.lineStart): void {
    const { source } = this;
    const [, name, grid] = /^([^:]*)(?::(.*))?$/s.exec(text) ?? [];
    const line = () => source.lineNumberAt(index);
    const { rules, path } = source.context;
    const entry = name.trim() ? rules.find(name.trim(), path, line) : null;
    this.rule = entry?.read() ?? LIFE;
    for (const notice of entry?.notices ?? []) this.notice(notice);
    source.onLine(() => this.setBoard(grid === undefined ? PLANE : parseGrid(grid)), index);
  }

  /** Sets the board. Call this after `setRule`, since the board must suit the rule. */
  setBoard(board: Board): void {
    checkRuleFitsBoard(this.rule, board);
    this.board = board;
    const minSide = 2 * this.rule.range;
    if (this.rule.family !== 'larger' || board.kind === 'plane' || Math.min(board.width, board.height) >= minSide)
      return;
    this.board = boundedBoard(Math.max(minSide, board.width), Math.max(minSide, board.height), board.wrap);
    this.notice(`The grid was enlarged to twice the rule's range: at least ${minSide} cells a side.`);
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

  /** Returns the state, or throws if the rule has no such state. Readers call it for any state that may be too high. */
  checkState(state: number, index?: number, advice = ''): number {
    const { rule } = this;
    if (state >= rule.states) this.source.fail(`The rule ${rule.text} has no cell state ${state}.${advice}`, index);
    this.highestState = Math.max(this.highestState, state);
    return state;
  }

  /** Builds the scene. `cells` and `form.header` are in the file's coordinates. */
  finish(cells: Pattern, form: Pick<ScriptContext, 'header' | 'isPlaintext'> = {}): OpenedScene {
    const { rule, board, generation, name, comments } = this;
    // Check the states again, since the rule may have come after some of the cells.
    this.checkState(this.highestState);
    const origin = fileOrigin(board);
    const kept = clipToBoard(translate(cells, origin.x, origin.y), board);
    const dropped = populationOf(cells) - populationOf(kept);
    if (dropped > 0n) this.notice(`Cells outside the grid were dropped: ${dropped}.`);
    const scene = { cells: kept, rule, board, generation, name, comments, notices: [...this.notices] };
    if (splitComments(comments).scripts.length === 0) return scene;
    const { annotations, notices } = readScript(comments, {
      ...form,
      bounds: boundsOf(cells),
      board,
      generation,
      name,
    });
    return { ...scene, ...(annotations && { annotations }), notices: [...scene.notices, ...notices] };
  }
}
