/** A gate's number in its circuit. It stands for one bit of every cell at once. */
export type Signal = number;

export const ZERO: Signal = 0;
export const ONE: Signal = 1;

/**
 * `plane` reads the bit plane numbered `a`. `west` and `east` give each cell the bit of its neighbour on that side.
 * Those and the logic on them work within a row. `above`, `level` and `below` give such a signal as it is in the row
 * above a cell, its own or the one below, so whatever is worked out for a row serves three. Outputs come after them.
 */
export type Operation =
  | 'zero'
  | 'one'
  | 'plane'
  | 'west'
  | 'east'
  | 'above'
  | 'level'
  | 'below'
  | 'not'
  | 'and'
  | 'andNot'
  | 'or'
  | 'xor'
  /** `a` where `c` is set, and elsewhere `b`. */
  | 'select';

export interface Gate {
  readonly operation: Operation;
  readonly a: number;
  readonly b: Signal;
  readonly c: Signal;
  /** Whether it works within a row. */
  readonly ofRow: boolean;
}

/** From the planes of a 3 × 3 block to those of its centre. Each gate comes after those that it reads. */
export interface Circuit {
  readonly gates: readonly Gate[];
  readonly outputs: readonly Signal[];
}

const ROWS = ['above', 'level', 'below'] as const;

/** Makes no gate twice, and none whose answer is known. */
export class CircuitBuilder {
  private readonly gates: Gate[] = [];
  private readonly known = new Map<string, Signal>();

  constructor() {
    this.add('zero', ZERO);
    this.add('one', ZERO);
  }

  plane(number: number): Signal {
    return this.add('plane', number);
  }

  /** A signal of one row, as it is one cell to the side or none. */
  beside(signal: Signal, dx: number): Signal {
    return dx === 0 || signal <= ONE ? signal : this.add(dx < 0 ? 'west' : 'east', signal);
  }

  inRow(signal: Signal, dy: number): Signal {
    return signal <= ONE ? signal : this.add(ROWS[dy + 1], signal);
  }

  /** A signal of one row, as it is at the cell with this bit in a rule's 9-bit code. */
  at(signal: Signal, bit: number): Signal {
    return this.beside(this.inRow(signal, Math.floor(bit / 3) - 1), (bit % 3) - 1);
  }

  not(a: Signal): Signal {
    return a <= ONE ? ONE - a : this.gates[a].operation === 'not' ? this.gates[a].a : this.add('not', a);
  }

  and(...signals: Signal[]): Signal {
    return signals.reduce((a, b) => {
      const [low, high] = a < b ? [a, b] : [b, a];
      if (low <= ONE || low === high) return low === ZERO ? ZERO : high;
      if (this.gates[high].operation === 'not') return this.add('andNot', low, this.gates[high].a);
      return this.gates[low].operation === 'not'
        ? this.add('andNot', high, this.gates[low].a)
        : this.add('and', low, high);
    }, ONE);
  }

  /** `a`, where none of the others is set. */
  without(a: Signal, ...others: Signal[]): Signal {
    return this.and(a, this.not(this.or(...others)));
  }

  or(...signals: Signal[]): Signal {
    return signals.reduce((a, b) => {
      const [low, high] = a < b ? [a, b] : [b, a];
      return low === ONE ? ONE : low === ZERO || low === high ? high : this.add('or', low, high);
    }, ZERO);
  }

  xor(a: Signal, b: Signal): Signal {
    const [low, high] = a < b ? [a, b] : [b, a];
    return low === high ? ZERO : low === ZERO ? high : low === ONE ? this.not(high) : this.add('xor', low, high);
  }

  select(condition: Signal, ifSet: Signal, ifClear: Signal): Signal {
    if (condition <= ONE || ifSet === ifClear) return condition === ONE ? ifSet : ifClear;
    if (ifClear <= ONE) return ifClear === ZERO ? this.and(condition, ifSet) : this.not(this.without(condition, ifSet));
    if (ifSet <= ONE) return ifSet === ZERO ? this.without(ifClear, condition) : this.or(condition, ifClear);
    return this.add('select', ifSet, ifClear, condition);
  }

  /** Leaves out the gates that no output needs. */
  finish(outputs: readonly Signal[]): Circuit {
    const needed = new Set([ZERO, ONE, ...outputs]);
    for (const signal of needed) {
      const { operation, a, b, c } = this.gates[signal];
      if (operation !== 'plane') needed.add(a).add(b).add(c);
    }
    const kept = [...needed].sort((a, b) => a - b);
    const numbers = new Map(kept.map((signal, number) => [signal, number]));
    const renumbered = (signal: Signal) => numbers.get(signal) ?? ZERO;
    const gates = kept.map((signal) => {
      const { operation, a, b, c, ofRow } = this.gates[signal];
      return { operation, a: operation === 'plane' ? a : renumbered(a), b: renumbered(b), c: renumbered(c), ofRow };
    });
    return { gates, outputs: outputs.map(renumbered) };
  }

  private add(operation: Operation, a: number, b = ZERO, c = ZERO): Signal {
    const key = `${operation} ${a} ${b} ${c}`;
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const isSource = operation === 'plane' || this.gates.length <= ONE;
    const ofRow = isSource || (this.gates[a].ofRow && !ROWS.some((row) => row === operation));
    this.known.set(key, this.gates.length);
    return this.gates.push({ operation, a, b, c, ofRow }) - 1;
  }
}
