// Looks up the gallery's rules by their strings and by their names.
import { GALLERY, type OwnStart } from './gallery.ts';

/** A name is cut to this length, since a MAP rule has 89 characters and a weighted neighbourhood may have millions. */
const LONGEST_NAME = 40;

export const NAMED_RULES = /* @__PURE__ */ GALLERY.flatMap(({ cards }) => cards);

const nameOf = (wanted: string) => NAMED_RULES.find(({ text }) => text === wanted)?.name;

/** The gallery's name for a rule, or else as much of its string as a label can hold. */
export function ruleName(text: string): string {
  const nameWithoutHistory = nameOf(text.replace(/History$/, ''));
  const name = nameOf(text) ?? (nameWithoutHistory ? `${nameWithoutHistory} with History` : text);
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
}

/** The cells that Randomize makes under a rule. Undefined if it makes a plain soup at the Density setting. */
export const ownStartOf = (wanted: string): OwnStart | undefined =>
  NAMED_RULES.find(({ text }) => text === wanted)?.start;

const keyOf = (name: string) => name.toLowerCase().replace(/[\s'’]/g, '');

/** Finds the string of a gallery rule by its name, ignoring letter case, spaces and apostrophes. */
export const ruleNamed = (wanted: string): string | undefined =>
  NAMED_RULES.find(({ name }) => keyOf(name) === keyOf(wanted))?.text;
