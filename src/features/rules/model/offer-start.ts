// After a change of rule: if the new rule would wipe the board, its own start is offered.
import { type OwnStartDependencies, randomStartFrom } from './own-start.ts';
import type { Outlook } from '../../../analysis/outlook.ts';
import type { tasks as rulesTasks } from '../tasks.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import type { Changes } from '../../../editor/changes/changes.ts';
import { NAMED_RULES, ownStartOf, ruleName } from './named-rules.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { Services } from '../../../editor/services/services.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { OwnStart } from './gallery.ts';
import { kaleidoscope, patchesFor } from './random-starts.ts';
import { watchCard, watchSoup, type WatchRuleDependencies } from './watch-rule.ts';

/** About five seconds at the usual speed. */
const HORIZON = 64;
/** A rule that always comes to a stop has wiped the board only if it does so this soon. */
const AT_ONCE = 8;
/** The offer is a courtesy, so a board that is slow to run goes without. */
const MOST_CELLS = 200_000n;
const PATIENCE_MS = 10_000;

export type OfferStartDependencies = WatchRuleDependencies &
  OwnStartDependencies & {
    board: Pick<OpenBoard, 'on' | 'ask'>;
    changes: Pick<Changes, 'randomize' | 'groupSince'>;
    tasks: Pick<Tasks, 'of'>;
    services: Pick<Services, 'wantsLessMotion'>;
  };

/** Null if it cannot be had in time, or if the board has changed meanwhile. */
async function outlookOfBoard({ board, tasks }: OfferStartDependencies): Promise<Outlook | null> {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), PATIENCE_MS);
  let hasChanged = false;
  // A pause commits no edits, and changes nothing.
  const stopListening = [
    board.on('committed', (edits) => (hasChanged ||= edits?.length !== 0)),
    board.on('replaced', () => (hasChanged = true)),
  ];
  const outlook = await tasks
    .of<typeof rulesTasks>('rules')
    .runQuietly('Looking ahead', asking.signal, async (call) =>
      call('outlook', { board: await board.ask('read'), horizon: HORIZON }),
    )
    .catch(() => null);
  clearTimeout(timer);
  for (const stop of stopListening) stop();
  return hasChanged ? null : outlook;
}

/** The end of a sentence about the cells, if the rule wipes them. */
function describeWipeOut({ end, by, overruns }: Outlook, own?: OwnStart): string | null {
  if (end === 'dies') return 'soon die out';
  if (end === 'fills') return 'soon fill the board';
  if (overruns) return 'soon multiply and spread';
  return end === 'stops' && (own?.ends !== 'stops' || by <= AT_ONCE) ? 'soon come to a stop' : null;
}

/** For a rule that is not in the gallery: a small seed if it spreads, and otherwise soup of every density. */
const guessedStart = ({ range }: Rule, { overruns }: Outlook): OwnStart => ({
  cells: overruns ? kaleidoscope(3 + range, 0.4) : patchesFor(range),
  ends: 'repeats',
});

/** `wasWelcome` has nothing to lose, so a gallery rule starts there unasked. */
export async function offerOwnStart(
  dependencies: OfferStartDependencies,
  rule: Rule,
  wasWelcome: boolean,
): Promise<void> {
  const { board, changes, playback, messages, services, ui, live } = dependencies;
  const { population } = live.getState();
  const card = NAMED_RULES.find(({ text }) => text === rule.text);
  const own = ownStartOf(rule.text);
  const isLife = card !== undefined && !own;
  if (isLife || population === 0n || population > MOST_CELLS) return;
  const outlook = await outlookOfBoard(dependencies);
  const fate = outlook && describeWipeOut(outlook, own);
  if (!outlook || !fate) return;

  const start = own ?? guessedStart(rule, outlook);
  async function begin(): Promise<void> {
    // Randomize would end a visit, and may go back to the rule from before it.
    if (ui.getState().previewing) return card ? watchCard(dependencies, card) : watchSoup(dependencies, rule);
    if ((await changes.randomize(randomStartFrom(dependencies, start))) && !services.wantsLessMotion()) playback.play();
  }
  if (wasWelcome && own) {
    const ruleStep = await board.ask('latestStep');
    // Any cells that a grid cut off the welcome are about to be replaced anyway.
    ui.patch({ loss: null });
    await begin();
    return changes.groupSince(ruleStep);
  }
  const text = `Under ${ruleName(rule.text)}, these cells ${fate}.`;
  const action = { label: own ? 'Use its own start' : 'Try another start', run: () => messages.attempt(begin()) };
  ui.patch({ notice: { text, action, isNews: true } });
}
