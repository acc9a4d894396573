// The fields that each of this feature's dialogs is opened with.
import type { Action, UiStore } from '../../../editor/state/ui-state.ts';
import type { PatternChoice, NamedInput, ParsedPattern } from '../../../tasks/read-types.ts';

export type PasteRequest = { readonly kind: 'paste'; readonly text?: string };

/**
 * Offers to open a pattern as the board, because it would not run properly as a stamp on this one. `reason` says why.
 */
export type OfferRequest = { readonly kind: 'offer'; readonly pattern: ParsedPattern; readonly reason: string };

export type ChooseRequest = {
  readonly kind: 'choose';
  readonly inputs: readonly NamedInput[];
  readonly choices: readonly PatternChoice[];
  /** Whether the dialog starts out set to stamp the chosen pattern, and not to open it. */
  readonly stamps: boolean;
  readonly notices: readonly string[];
  /** The button for choosing the rule files that some of the patterns lack. */
  readonly action?: Action;
};

/**
 * `news` is a sentence to show above the list. It is an object so that the list is read again even if the sentence is
 * the same.
 */
export type BoardsRequest = { readonly kind: 'boards'; readonly news?: { readonly text: string } };

export function showDialog(ui: UiStore, dialog: PasteRequest | OfferRequest | ChooseRequest | BoardsRequest): void {
  ui.patch({ dialog });
}
