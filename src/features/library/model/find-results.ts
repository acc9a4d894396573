import type { FindResult } from '../../../editor/host/contributions.ts';
import type { Stamping } from '../../../editor/tools/stamping.ts';
import { LIBRARY } from './entries.ts';
import { ownStampsOf, type OwnStampsDependencies } from './own-stamps.ts';
import { unpackStamp } from './stamp-codes.ts';

/**
 * The Find dialog's results for a user's own stamps and for the built-in patterns. Choosing one arms it as the stamp.
 */
export function patternResults(editor: OwnStampsDependencies & { stamping: Pick<Stamping, 'arm'> }): FindResult[] {
  return [...ownStampsOf(editor).list(), ...LIBRARY].map((entry) => ({
    kind: 'Pattern',
    label: entry.name,
    keywords: ('keywords' in entry && entry.keywords) || '',
    about: `pattern ${'category' in entry ? entry.category : 'my stamps'}`,
    run: () => editor.stamping.arm(unpackStamp(entry)),
  }));
}
