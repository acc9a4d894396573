// What Learn shows beside the board: a question, the reply to the user's answer, and buttons.
/** A button of a prompt. */
export interface PromptAction {
  readonly label: string;
  readonly run: () => unknown;
}

export interface Reply {
  readonly tone: 'right' | 'wrong' | 'plain';
  /** The first words, shown in bold, such as "Not quite." */
  readonly lead: string;
  readonly text: string;
}

export type PieceMove = 'left' | 'up' | 'down' | 'right' | 'rotate' | 'flip';

/** All the text and buttons that are beside the board at one moment. */
export interface Prompt {
  readonly text: string;
  /** The name of the idea that a lesson teaches. Only the lesson's closing prompt has one. */
  readonly heading?: string;
  readonly reply?: Reply;
  /** What the user may still change, such as "2 of 3 cells left". */
  readonly budget?: string;
  /** The answers of a multiple-choice question. */
  readonly choices?: readonly PromptAction[];
  /** Present while the user may move a piece, and then the buttons for that are shown. */
  readonly movePiece?: (move: PieceMove) => void;
  readonly otherActions?: readonly PromptAction[];
  /** The highlighted button, such as "Try it" or "Next". */
  readonly mainAction?: PromptAction;
}
