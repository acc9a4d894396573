import type { TextStore } from '../../editor/services/services.ts';

/** Web storage under a prefix, or memory alone without one. Even naming `localStorage` can throw, hence `area`. */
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
        return unstored.delete(key);
      } catch {
        return false;
      }
    },
  };
}
