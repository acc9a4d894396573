import type { TextStore } from '../../editor/services/services.ts';

/**
 * A text store in web storage under a prefix, or only in memory if there is no prefix. `area` is a function because
 * even reading `window.localStorage` can throw.
 */
export function textStore(area: () => Storage, prefix: () => string | undefined): TextStore {
  const unstored = new Map<string, string>();
  return {
    get(key) {
      try {
        return unstored.get(key) ?? (prefix() ? area().getItem(`${prefix()}.${key}`) : null);
      } catch {
        return null;
      }
    },
    set(key, value) {
      unstored.set(key, value);
      if (!prefix()) return true;
      try {
        area().setItem(`${prefix()}.${key}`, value);
        unstored.delete(key);
        return true;
      } catch {
        return false;
      }
    },
  };
}
