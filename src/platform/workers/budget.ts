import { DEFAULT_BUDGET_BYTES } from '../../life/engines/engine.ts';

/** An eighth of the device's memory, up to the default. Browsers that do not tell are judged by being a phone or not. */
export function memoryBudget(): number {
  const { deviceMemory, userAgent = '' } = (globalThis.navigator ?? {}) as {
    deviceMemory?: number;
    userAgent?: string;
  };
  const gibibytes = deviceMemory ?? (/Mobi|Android|iP(hone|ad)/.test(userAgent) ? 2 : 8);
  return Math.min(DEFAULT_BUDGET_BYTES, (gibibytes * 2 ** 30) / 8);
}
