/** Something that a person can press. */
export interface PromptAction {
  readonly label: string;
  readonly run: () => unknown;
}

export interface Reply {
  readonly tone: 'right' | 'wrong' | 'plain';
  readonly lead: string;
  readonly text: string;
}

export type PieceMove = 'left' | 'up' | 'down' | 'right' | 'rotate' | 'flip';

/** All that is said and offered beside the board just now. */
export interface Prompt {
  readonly text: string;
  /** The name of the idea, on a lesson's last card. */
  readonly heading?: string;
  readonly reply?: Reply;
  /** What is left of the budget. */
  readonly budget?: string;
  readonly choices?: readonly PromptAction[];
  readonly movePiece?: (move: PieceMove) => void;
  readonly otherActions?: readonly PromptAction[];
  /** The way on. */
  readonly mainAction?: PromptAction;
}
