/** The slot numbers in use under each storage key. This is module state because all instances on the page share it. */
const slotsInUse = new Map<string, Set<number>>();

/**
 * Keeps apart the boards of instances that have the same storage key. They take numbered slots in the order in which
 * they mount, and each slot has its own prefix. An instance that is hidden and shown again keeps its slot.
 */
export function instanceSlotUnder(key: string) {
  let instanceSlot: number | undefined;
  return {
    prefix: () => (instanceSlot && instanceSlot > 1 ? `${key}.${instanceSlot}` : key),
    /** Takes the lowest free slot, or the one that the instance had before. Returns the function that frees it. */
    take(): () => void {
      const slots = slotsInUse.get(key) ?? new Set();
      let free = 1;
      while (slots.has(free)) free++;
      instanceSlot ??= free;
      const own = instanceSlot;
      slotsInUse.set(key, slots.add(own));
      return () => {
        slots.delete(own);
      };
    },
  };
}
