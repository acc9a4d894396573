function grown(array: Int32Array, length: number): Int32Array {
  const larger = new Int32Array(Math.max(length, array.length * 2));
  larger.set(array);
  return larger;
}

/**
 * Stores each distinct list of integers once, and numbers them from 0. Lists with different tags count as different.
 */
export class ListPool {
  size = 0;
  /** All of the lists, end to end. */
  items: Int32Array = new Int32Array(256);
  private starts: Int32Array = new Int32Array(64);
  private tags: Int32Array = new Int32Array(64);
  /** An open-addressed hash table of pairs: a list's id plus one, and its hash. */
  private slots = new Int32Array(128);

  /** Returns the id of the first `length` items of `list`. If they are new, the id equals `size` before the call. */
  add(tag: number, list: Int32Array, length: number): number {
    let hash = tag;
    for (let i = 0; i < length; i++) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + list[i];
    hash = Math.imul(hash ^ (hash >>> 15), 0x297a2d39);
    hash ^= hash >>> 15;

    const { slots } = this;
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot]; slot = (slot + 2) & mask) {
      if (slots[slot + 1] === hash && this.equals(slots[slot] - 1, tag, list, length)) return slots[slot] - 1;
    }
    this.append(tag, list, length);
    slots[slot] = this.size;
    slots[slot + 1] = hash;
    if (this.size * 4 > slots.length) this.rehash();
    return this.size - 1;
  }

  startOf(id: number): number {
    return this.starts[id];
  }

  tagOf(id: number): number {
    return this.tags[id];
  }

  private equals(id: number, tag: number, list: Int32Array, length: number): boolean {
    const { items, starts } = this;
    const start = starts[id];
    if (this.tags[id] !== tag || starts[id + 1] - start !== length) return false;
    for (let i = 0; i < length; i++) if (items[start + i] !== list[i]) return false;
    return true;
  }

  private append(tag: number, list: Int32Array, length: number): void {
    const start = this.starts[this.size];
    if (start + length > this.items.length) this.items = grown(this.items, start + length);
    if (this.size + 2 > this.starts.length) {
      this.starts = grown(this.starts, 0);
      this.tags = grown(this.tags, 0);
    }
    const { items } = this;
    for (let i = 0; i < length; i++) items[start + i] = list[i];
    this.tags[this.size++] = tag;
    this.starts[this.size] = start + length;
  }

  private rehash(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from]) continue;
      let slot = old[from + 1] & mask;
      while (slots[slot]) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}
