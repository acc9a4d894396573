import { GALLERY, type OwnStart } from './gallery.ts';

/** A MAP rule has 89 characters, and a weighted neighbourhood may have millions. */
const LONGEST_NAME = 40;

export const NAMED_RULES = /* @__PURE__ */ GALLERY.flatMap(({ cards }) => cards);

const nameOf = (wanted: string) => NAMED_RULES.find(({ text }) => text === wanted)?.name;

/** The gallery's name for a rule, or else as much of its string as a label can hold. */
export function ruleName(text: string): string {
  const unmarked = nameOf(text.replace(/History$/, ''));
  const name = nameOf(text) ?? (unmarked ? `${unmarked} with History` : text);
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
}

/** What Randomize makes under a rule, if not a soup as full as the Density. */
export const ownStartOf = (wanted: string): OwnStart | undefined =>
  NAMED_RULES.find(({ text }) => text === wanted)?.start;

const keyOf = (name: string) => name.toLowerCase().replace(/[\s'’]/g, '');

/** The string of the gallery's rule of this name, in any letter case and with or without spaces and apostrophes. */
export const ruleNamed = (wanted: string): string | undefined =>
  NAMED_RULES.find(({ name }) => keyOf(name) === keyOf(wanted))?.text;
