// Checks the arguments of the core's functions, whose callers may have no compiler to do it.
import type { Scene } from '../life/scene.ts';

/** A wrong value as an error message shows it. */
export function quoted(value: unknown): string {
  if (typeof value === 'string') return `"${value.slice(0, 60)}"`;
  if (typeof value === 'bigint') return `${value}n`;
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function wholeNumber(value: unknown, subject: string): bigint {
  if (typeof value === 'bigint') return value;
  if (typeof value === 'number' && Number.isInteger(value)) return BigInt(value);
  throw new RangeError(`${subject} must be a whole number, not ${quoted(value)}.`);
}

export function checkScene(scene: Scene): void {
  if (scene instanceof Promise) throw new TypeError('A scene was expected, not a promise. Await it first.');
  if (!scene?.cells || !scene.rule) throw new TypeError(`A scene was expected, not ${quoted(scene)}.`);
}
