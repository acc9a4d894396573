import { DEFAULT_BUDGET_BYTES } from '../../life/engines/engine.ts';

interface Device {
  deviceMemory?: number;
  userAgent?: string;
  maxTouchPoints?: number;
}

/**
 * An eighth of the device's memory, up to the default. Browsers that do not tell are judged by being a phone or not.
 * An iPad calls itself a Mac, and only its touch screen, which no worker can see, gives it away.
 */
export function memoryBudget(
  { deviceMemory, userAgent = '', maxTouchPoints = 0 }: Device = globalThis.navigator ?? {},
): number {
  const isHandheld = /Mobi|Android|iP(hone|ad)/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  return Math.min(DEFAULT_BUDGET_BYTES, ((deviceMemory ?? (isHandheld ? 2 : 8)) * 2 ** 30) / 8);
}
