// After a change of rule, this runs the board ahead in a worker. If the new rule would soon wipe out or overrun the
// cells, a notice offers random cells that suit the rule instead: its "own start".
import type { Outlook } from '../../../analysis/outlook.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { Changes } from '../../../editor/changes/changes.ts';
import type { Services } from '../../../editor/services/services.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import type { tasks as rulesTasks } from '../tasks.ts';
import type { OwnStart } from './gallery.ts';
import { NAMED_RULES, ownStartOf, ruleName } from './named-rules.ts';
import { type OwnStartDependencies, randomStartFrom } from './own-start.ts';
import { kaleidoscope, patchesFor } from './random-starts.ts';
import { watchCard, watchSoup, type WatchRuleDependencies } from './watch-rule.ts';

/** How many generations the board is run ahead, which is about five seconds at the usual speed. */
const HORIZON_GENERATIONS = 64;
/**
 * Under a rule whose patterns always come to a stop, stopping counts as a wipe-out only within this many generations.
 */
const EARLY_STOP_GENERATIONS = 8;
/** The offer is not essential, so a board with more cells than this, or that takes longer to run, gets none. */
const MOST_CELLS = 200_000n;
const TIME_LIMIT_MS = 10_000;

export type OfferStartDependencies = WatchRuleDependencies &
  OwnStartDependencies & {
    board: Pick<OpenBoard, 'on' | 'ask'>;
    changes: Pick<Changes, 'randomize' | 'groupSince'>;
    tasks: Pick<Tasks, 'of'>;
    services: Pick<Services, 'wantsLessMotion'>;
  };

/** Finds what will become of the board. Null if that fails or takes too long, or if the board has changed meanwhile. */
async function outlookOfBoard({ board, tasks }: OfferStartDependencies): Promise<Outlook | null> {
  const timeLimit = new AbortController();
  const timer = setTimeout(() => timeLimit.abort(), TIME_LIMIT_MS);
  let hasChanged = false;
  const stopListening = [
    board.on('committed', (edits) => {
      // Pausing commits an empty list of edits, which is no change.
      if (edits?.length !== 0) hasChanged = true;
    }),
    board.on('replaced', () => {
      hasChanged = true;
    }),
  ];
  const outlook = await tasks
    .of<typeof rulesTasks>('rules')
    .runQuietly('Looking ahead', timeLimit.signal, async (call) =>
      call('outlook', { board: await board.ask('read'), horizon: HORIZON_GENERATIONS }),
    )
    .catch(() => null);
  clearTimeout(timer);
  for (const stop of stopListening) stop();
  return hasChanged ? null : outlook;
}

/** Returns the end of the sentence "These cells …" if the rule wipes them out or overruns them, and otherwise null. */
function describeWipeOut({ end, by, overruns }: Outlook, ownStart?: OwnStart): string | null {
  if (end === 'dies') return 'soon die out';
  if (end === 'fills') return 'soon fill the board';
  if (overruns) return 'soon multiply and spread';
  return end === 'stops' && (ownStart?.ends !== 'stops' || by <= EARLY_STOP_GENERATIONS) ? 'soon come to a stop' : null;
}

/**
 * A start for a rule that is not in the gallery: a small seed if the rule spreads, and otherwise soup of many
 * densities.
 */
const guessedStart = ({ range }: Rule, { overruns }: Outlook): OwnStart => ({
  cells: overruns ? kaleidoscope(3 + range, 0.4) : patchesFor(range),
  ends: 'repeats',
});

/**
 * Offers a start if the board's cells will not last under `rule`. If the board `wasWelcome`, the untouched welcome
 * pattern, there is nothing to lose, so a gallery rule's start is used without asking.
 */
export async function offerOwnStart(
  dependencies: OfferStartDependencies,
  rule: Rule,
  wasWelcome: boolean,
): Promise<void> {
  const { board, changes, playback, messages, services, ui, live } = dependencies;
  const { population } = live.getState();
  const card = NAMED_RULES.find(({ text }) => text === rule.text);
  const ownStart = ownStartOf(rule.text);
  // The only gallery rules without a start of their own are Life and LifeHistory.
  const isLife = card !== undefined && !ownStart;
  if (isLife || population === 0n || population > MOST_CELLS) return;
  const outlook = await outlookOfBoard(dependencies);
  const fate = outlook && describeWipeOut(outlook, ownStart);
  if (!outlook || !fate) return;

  const start = ownStart ?? guessedStart(rule, outlook);
  async function applyStart(): Promise<void> {
    // Randomize would end a preview, and might bring back the rule from before it. So a preview is replaced by another.
    if (ui.getState().previewing) return card ? watchCard(dependencies, card) : watchSoup(dependencies, rule);
    const hasRandomized = await changes.randomize(randomStartFrom(dependencies, start));
    if (hasRandomized && !services.wantsLessMotion()) playback.play();
  }
  if (wasWelcome && ownStart) {
    const ruleStep = await board.ask('latestStep');
    // If the rule's grid cut cells off the welcome pattern, the message about that is dropped, since all cells are
    // replaced.
    ui.patch({ loss: null });
    await applyStart();
    // One Undo takes back both the rule and the start.
    return changes.groupSince(ruleStep);
  }
  const text = `Under ${ruleName(rule.text)}, these cells ${fate}.`;
  const action = {
    label: ownStart ? 'Use its own start' : 'Try another start',
    run: () => messages.attempt(applyStart()),
  };
  ui.patch({ notice: { text, action, isNews: true } });
}
