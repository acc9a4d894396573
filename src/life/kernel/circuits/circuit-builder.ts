import { addGate, ONE, ROWS, ZERO, type Circuit, type Gate, type Operation, type Signal } from './circuit.ts';

/**
 * Builds a circuit from logic operations. It reuses equal gates, folds constants, and moves each `not` towards the
 * outputs, where most of them cancel.
 */
export class CircuitBuilder {
  readonly gates: Gate[] = [];
  private readonly known = new Map<string, Signal>();

  constructor() {
    this.add('zero', ZERO);
    this.add('one', ZERO);
  }

  plane(number: number): Signal {
    return this.add('plane', number);
  }

  /** A signal as it is `dx` cells to the side (-1, 0 or 1) in the same row. */
  beside(signal: Signal, dx: number): Signal {
    return dx === 0 || signal <= ONE ? signal : this.add(dx < 0 ? 'west' : 'east', signal);
  }

  /** A per-row signal as it is in the row `dy` below a cell (-1, 0 or 1). */
  inRow(signal: Signal, dy: number): Signal {
    return signal <= ONE ? signal : this.add(ROWS[dy + 1], signal);
  }

  /** A per-row signal as it is at the cell that has this bit in a rule's 9-bit code. */
  at(signal: Signal, bit: number): Signal {
    return this.beside(this.inRow(signal, Math.floor(bit / 3) - 1), (bit % 3) - 1);
  }

  not(a: Signal): Signal {
    return a <= ONE ? ONE - a : this.opposite(a) || this.add('not', a);
  }

  and(...signals: Signal[]): Signal {
    return signals.reduce((a, b) => {
      const low = Math.min(a, b);
      const high = Math.max(a, b);
      if (low <= ONE || low === high) return low === ZERO ? ZERO : high;
      const notLow = this.opposite(low);
      const notHigh = this.opposite(high);
      if (notLow && notHigh) return this.not(this.or(notLow, notHigh));
      if (notLow || notHigh) return this.add('andNot', notLow ? high : low, notLow || notHigh);
      return this.add('and', low, high);
    }, ONE);
  }

  /** `a` and none of the others. */
  without(a: Signal, ...others: Signal[]): Signal {
    return this.and(a, this.not(this.or(...others)));
  }

  or(...signals: Signal[]): Signal {
    return signals.reduce((a, b) => {
      const low = Math.min(a, b);
      const high = Math.max(a, b);
      if (low <= ONE || low === high) return low === ONE ? ONE : high;
      if (this.opposite(low) || this.opposite(high)) return this.not(this.and(this.not(low), this.not(high)));
      return this.add('or', low, high);
    }, ZERO);
  }

  xor(a: Signal, b: Signal): Signal {
    const low = Math.min(a, b);
    const high = Math.max(a, b);
    if (low === high) return ZERO;
    if (low <= ONE) return low === ONE ? this.not(high) : high;
    if (this.opposite(low) || this.opposite(high))
      return this.not(this.opposite(low) ? this.xor(this.not(low), high) : this.xor(low, this.not(high)));
    return this.add('xor', low, high);
  }

  select(condition: Signal, ifSet: Signal, ifClear: Signal): Signal {
    if (condition <= ONE || ifSet === ifClear) return condition === ONE ? ifSet : ifClear;
    if (ifClear <= ONE) return ifClear === ZERO ? this.and(condition, ifSet) : this.not(this.without(condition, ifSet));
    if (ifSet <= ONE) return ifSet === ZERO ? this.without(ifClear, condition) : this.or(condition, ifClear);
    return this.add('select', ifSet, ifClear, condition);
  }

  /** Returns the circuit, without the gates that no output needs. */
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
      const { operation, a, b, c, isPerRow } = this.gates[signal];
      return {
        operation,
        a: operation === 'plane' ? a : renumbered(a),
        b: renumbered(b),
        c: renumbered(c),
        isPerRow,
      };
    });
    return { gates, outputs: outputs.map(renumbered) };
  }

  /** The input of a `not` gate, or `ZERO` for any other gate. */
  private opposite(signal: Signal): Signal {
    return this.gates[signal].operation === 'not' ? this.gates[signal].a : ZERO;
  }

  private add(operation: Operation, a: number, b = ZERO, c = ZERO): Signal {
    const key = `${operation} ${a} ${b} ${c}`;
    const signal = this.known.get(key) ?? addGate(this.gates, operation, a, b, c);
    this.known.set(key, signal);
    return signal;
  }
}
