// All that Find offers: every command, pattern and rule, by name.
import { parseGrid } from '../../formats/grid.ts';
import { messageOf } from '../../life/errors.ts';
import { aliasesOf } from '../../life/rules/aliases.ts';
import { parseRuleWithoutFiles } from '../../life/rules/parse-rule.ts';
import { nameOfEdges } from '../../life/topology/names.ts';
import { checkRuleFitsBoard } from '../../life/topology/rule-fit.ts';
import { ruleName, ruleNamed } from '../board/named-rules.ts';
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
import { controlsFor } from './find-controls.ts';
import { COMMAND_WORDS, PATTERN_WORDS } from './find-words.ts';
import { MORE } from './more.ts';
import type { Offer } from './offer.ts';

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
      words: COMMAND_WORDS[name] ?? '',
      about: `${help?.[2] ?? ''} ${when === selected ? 'selection' : ''}`,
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
    words: PATTERN_WORDS[entry.name] ?? '',
    about: `pattern ${'category' in entry ? entry.category : 'my stamps'}`,
    run: () => editor.stamping.arm(unpackStamp(entry)),
  }));
}

/** What has been typed, if that is a rule's string or name, perhaps with a grid. If it is nearly one, it lacks the reason. */
function typedRule(search: string): Pick<Offer, 'label' | 'lacks'> | null {
  const [name, ...suffix] = search.split(':');
  let label = '';
  try {
    const rule = parseRuleWithoutFiles(ruleNamed(name) ?? name);
    label = ruleName(rule.text);
    if (suffix.length === 0) return { label };
    const board = parseGrid(suffix.join(':'));
    checkRuleFitsBoard(rule, board);
    const size = board.kind === 'bounded' ? `, ${board.width} × ${board.height}` : '';
    return { label: `${label}: ${nameOfEdges(board)}${size}` };
  } catch (error) {
    return label || /^b\d.*\//i.test(search) ? { label: search, lacks: messageOf(error) } : null;
  }
}

/** The gallery's, and whatever has been typed if that is a rule too. */
function rulesFor(editor: Editor, search: string): Offer[] {
  const offer = (label: string, text: string, about: string): Offer => ({
    kind: 'Rule',
    label,
    words: '',
    about: `rule ${text} ${about}`,
    run: () => applyRuleText(editor, text),
  });
  const named = GALLERY.flatMap(({ title, term, cards }) =>
    cards.map(({ name, text }) => offer(name, text, `${title} ${term} ${aliasesOf(text).join(' ')}`)),
  );
  const typed = typedRule(search);
  if (!typed) return named;
  return [
    { ...offer(search, search, ''), words: search, ...typed },
    ...named.filter(({ label }) => label !== typed.label),
  ];
}

/** Lower is better: by its name, then by its other names in their order, and then by anything else said of it. */
function rankOf({ label, words, lacks }: Offer, wanted: string): number {
  const own = label.toLowerCase();
  const place = ` ${words.toLowerCase()} `.indexOf(` ${wanted} `);
  const tests = [
    own === wanted,
    place === 0,
    own.startsWith(wanted),
    place > 0,
    hasWords(label, wanted),
    hasWords(`${label} ${words}`, wanted),
    true,
  ];
  const fit = tests.indexOf(true);
  return (lacks ? tests.length : 0) + fit + (place > 0 ? place : label.length) / 1000;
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
  return [...commands, ...controlsFor(editor, wanted), ...patternsFor(editor), ...rulesFor(editor, search.trim())]
    .filter(({ label, words, about = '' }) => hasWords(`${label} ${words} ${about}`, wanted))
    .sort((a, b) => rankOf(a, wanted) - rankOf(b, wanted));
}
