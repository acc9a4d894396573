/** The seats that are taken under each key. It belongs to the page, and so to no instance. */
const taken = new Map<string, Set<number>>();

/**
 * Instances that are given one key take seats in the order in which they mount, and each seat keeps its boards under
 * a prefix of its own. An instance that is hidden and shown again has the same seat.
 */
export function instanceSlotUnder(key: string) {
  let instanceSlot: number | undefined;
  return {
    prefix: () => (instanceSlot && instanceSlot > 1 ? `${key}.${instanceSlot}` : key),
    /** Returns the function that leaves it. */
    take(): () => void {
      const seats = taken.get(key) ?? new Set();
      let free = 1;
      while (seats.has(free)) free++;
      const own = (instanceSlot ??= free);
      taken.set(key, seats.add(own));
      return () => void seats.delete(own);
    },
  };
}
