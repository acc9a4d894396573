// Gathers and ranks Find's results.
import type { Editor } from '../../../editor/editor.ts';
import { isForSelection } from '../../../editor/host/command.ts';
import type { NamedCommand } from '../../../editor/host/commands.ts';
import type { FindResult, FindSource } from '../../../editor/host/contributions.ts';
import { hasWords } from '../../../editor/text/search.ts';
import { controlResults } from './controls.ts';

/** A command has one line, or one for each key in its `labelsByKey`. */
function resultsOfCommand({ commands }: Editor, command: NamedCommand): FindResult[] {
  const { name, label, keys, labelsByKey, keywords = '', help, when, whyUnavailable = 'Not just now' } = command;
  const isAvailable = commands.isAvailable(command);
  if (!isAvailable && whyUnavailable === null) return [];
  return Object.entries(labelsByKey ?? { [keys?.[0] ?? '']: label }).map(([key, labelOfKey]) => ({
    kind: 'Command',
    label: labelOfKey,
    keywords,
    about: `${help?.effect ?? ''} ${isForSelection(when) ? 'selection' : ''}`,
    key: key || undefined,
    whyUnavailable: isAvailable ? undefined : (whyUnavailable ?? undefined),
    run: () => commands.run(name, key),
  }));
}

/** Lower is better: a match of the label, then of the keywords in their order, and then of anything else. */
function rankOf({ label, keywords, isMatch, whyUnavailable }: FindResult, wanted: string): number {
  const lowerLabel = label.toLowerCase();
  const keywordAt = ` ${keywords.toLowerCase()} `.indexOf(` ${wanted} `);
  const matchesBestFirst = [
    lowerLabel === wanted,
    keywordAt === 0,
    lowerLabel.startsWith(wanted),
    keywordAt > 0,
    hasWords(label, wanted),
    hasWords(`${label} ${keywords}`, wanted),
    true,
  ];
  const unavailability = whyUnavailable ? matchesBestFirst.length : 0;
  const match = matchesBestFirst.indexOf(true);
  // Of equally good matches, those that their source has put in order come last, and stay in that order.
  if (isMatch) return match + 0.9;
  const tieBreak = (keywordAt > 0 ? keywordAt : label.length) / 1000;
  return unavailability + match + tieBreak;
}

/** Lower is earlier. A command with no key, no line in Help and no panel may have no other way to it than Find. */
function suggestionRank({ isSuggested, keys, help, panel }: NamedCommand): number {
  if (isSuggested) return 0;
  return keys || help || panel ? 2 : 1;
}

/** With nothing typed, Find lists the commands that can be given now, and puts those that are hard to find first. */
function suggestions(editor: Editor, forSelection: boolean): FindResult[] {
  return editor.commands.all
    .filter((command) => editor.commands.isAvailable(command) && (!forSelection || isForSelection(command.when)))
    .sort((a, b) => suggestionRank(a) - suggestionRank(b))
    .flatMap((command) => resultsOfCommand(editor, command));
}

/** The results for a search, best first. `sources` are the lines that features add beside their commands. */
export function resultsFor(
  editor: Editor,
  sources: readonly FindSource[],
  search: string,
  forSelection: boolean,
): FindResult[] {
  const wanted = search.trim().toLowerCase();
  if (!wanted) return suggestions(editor, forSelection);
  const all = [
    ...editor.commands.all.flatMap((command) => resultsOfCommand(editor, command)),
    ...controlResults(editor, wanted),
    ...sources.flatMap((source) => source(search.trim())),
  ];
  const found = all.filter(
    ({ label, keywords, about = '', isMatch }) => isMatch ?? hasWords(`${label} ${keywords} ${about}`, wanted),
  );
  const sure = found.filter(({ isLastResort }) => !isLastResort);
  return (sure.length > 0 ? sure : found).sort((a, b) => rankOf(a, wanted) - rankOf(b, wanted));
}
