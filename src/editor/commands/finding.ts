// All that Find offers: every command, pattern and rule, by name.
import { messageOf } from '../../life/errors.ts';
import { aliasesOf } from '../../life/rules/aliases.ts';
import { parseRuleWithoutFiles } from '../../life/rules/parse-rule.ts';
import { NAMED_RULES, ruleName } from '../board/named-rules.ts';
import type { Editor } from '../editor.ts';
import { LIBRARY } from '../library/entries.ts';
import { ownStampsOf } from '../library/own-stamps.ts';
import { hasWords } from '../library/search.ts';
import { unpackStamp } from '../library/stamp-codes.ts';
import { applyRuleText } from '../rules/change-rule.ts';
import { GALLERY } from '../rules/gallery.ts';
import { hasStates, type UiState } from '../state.ts';
import { armed, holding, selected, type Command } from './command.ts';
import { COMMANDS } from './commands.ts';
import { MORE } from './more.ts';

export interface Offer {
  readonly kind: 'Command' | 'Pattern' | 'Rule';
  readonly label: string;
  /** Other words that find it. */
  readonly words: string;
  readonly key?: string;
  /** Why it cannot be done just now. */
  readonly lacks?: string;
  readonly run: () => unknown;
}

const ALL = { ...COMMANDS, ...MORE };
type Name = keyof typeof ALL;

const eachWay = (verb: string, prefix = '') =>
  Object.fromEntries(
    ['Left', 'Right', 'Up', 'Down'].map((way) => [`${prefix}Arrow${way}`, `${verb} ${way.toLowerCase()}`]),
  );

/** A command that does different things for different keys is offered once for each that is named here. */
const BY_KEY: Partial<Record<Name, Record<string, string>>> = {
  cursorMove: eachWay('Move the keyboard cursor'),
  nudge: eachWay('Nudge the selection'),
  nudgeStamp: eachWay('Nudge the stamp'),
  moveMark: eachWay('Move the annotation'),
  panByKey: eachWay('Pan', 'Shift+'),
  stepPhase: { '>': 'Step the stamp on', '<': 'Step the stamp back' },
  stepSize: { ']': 'Double the step size', '[': 'Halve the step size' },
  nextInk: { n: 'Paint with the next state', 'Shift+n': 'Paint with the previous state' },
  // The patterns themselves are offered, and the states are in their palette.
  pick: {},
  numberedInk: {},
  find: {},
};

/** What people may call a command, or what is in the panel that it opens. */
const OTHER_WORDS: Partial<Record<Name, string>> = {
  look: 'theme dark light colour color glow age trails',
  identify: 'measures census period apgcode forum post',
  hunt: 'search seed collection apgsearch',
  aim: 'nudge phase',
  tryEveryWay: 'collisions eater',
  make: 'text name picture',
  annotate: 'label arrow box text',
  caption: 'loop stop autoplay track name description',
  learn: 'lessons puzzles tutorial course',
  share: 'qr code embed iframe react figure',
};

const NEEDS = new Map<Command['when'], string>([
  [selected, 'Select something first'],
  [armed, 'Choose a pattern first'],
  [holding, 'Select or choose something first'],
  [hasStates, 'For rules with more states'],
]);

function commandsFor(editor: Editor, state: UiState): (Offer & { command: Command })[] {
  const absent = {
    share: !editor.links,
    makePuzzle: !editor.links,
    boards: !editor.stored,
    backUp: !editor.stored,
    controls: !state.docked,
  };
  return (Object.entries(ALL) as [Name, Command][]).flatMap(([name, command]) => {
    const { label, keys, help, when } = command;
    if (Reflect.get(absent, name)) return [];
    return Object.entries(BY_KEY[name] ?? { [keys?.[0] ?? '']: label }).map(([key, own]) => ({
      kind: 'Command' as const,
      label: own,
      words: `${help?.[2] ?? ''} ${OTHER_WORDS[name] ?? ''} ${when === selected ? 'selection' : ''}`,
      key: key || undefined,
      lacks: (when?.(state) ?? true) ? undefined : (NEEDS.get(when) ?? 'Not just now'),
      run: () => command.run(editor, key),
      command,
    }));
  });
}

function patternsFor(editor: Editor): Offer[] {
  return [...ownStampsOf(editor).list(), ...LIBRARY].map((entry) => ({
    kind: 'Pattern',
    label: entry.name,
    words: `pattern ${'category' in entry ? entry.category : 'my stamps'}`,
    run: () => editor.stamping.arm(unpackStamp(entry)),
  }));
}

/** The gallery's, and whatever has been typed if that is a rule too. */
function rulesFor(editor: Editor, search: string): Offer[] {
  const offer = (label: string, text: string, words: string): Offer => ({
    kind: 'Rule',
    label,
    words: `rule ${text} ${words}`,
    run: () => applyRuleText(editor, text),
  });
  const named = GALLERY.flatMap(({ title, term, cards }) =>
    cards.map(({ name, text }) => offer(name, text, `${title} ${term} ${aliasesOf(text).join(' ')}`)),
  );
  try {
    const { text } = parseRuleWithoutFiles(search);
    const others = named.filter((_, i) => NAMED_RULES[i].text !== text);
    return [offer(ruleName(text), search, search), ...others];
  } catch (error) {
    return /^b\d.*\//i.test(search) ? [{ ...offer(search, search, ''), lacks: messageOf(error) }, ...named] : named;
  }
}

/** Best first. With nothing typed: the commands that can be given now, those that have no button foremost. */
export function offersFor(editor: Editor, search: string, forSelection = false): Offer[] {
  const commands = commandsFor(editor, editor.ui.getState());
  const wanted = search.trim().toLowerCase();
  if (!wanted) {
    const hidden = new Set<Command>([COMMANDS.stepSelection, ...Object.values(MORE)]);
    const ready = commands.filter(({ lacks, command }) => !lacks && (!forSelection || command.when === selected));
    return ready.sort((a, b) => Number(hidden.has(b.command)) - Number(hidden.has(a.command)));
  }
  const rank = ({ label, lacks }: Offer) => {
    const own = label.toLowerCase();
    const fit = own === wanted ? 0 : own.startsWith(wanted) ? 1 : hasWords(label, wanted) ? 2 : 3;
    return (lacks ? 4 : 0) + fit + label.length / 1000;
  };
  return [...commands, ...patternsFor(editor), ...rulesFor(editor, search.trim())]
    .filter(({ label, words }) => hasWords(`${label} ${words}`, wanted))
    .sort((a, b) => rank(a) - rank(b));
}
