import { DEFAULT_BUDGET_BYTES } from '../../life/engines/engine.ts';

interface DeviceInfo {
  deviceMemory?: number;
  userAgent?: string;
  maxTouchPoints?: number;
}

/**
 * Gives an eighth of the device's memory, up to the default. Where the browser does not tell, a phone or tablet is
 * taken to have 2 GiB and anything else 8. An iPad calls itself a Mac, and only its touch screen, which no worker can
 * see, gives it away.
 */
export function memoryBudget(
  { deviceMemory, userAgent = '', maxTouchPoints = 0 }: DeviceInfo = globalThis.navigator ?? {},
): number {
  const isHandheld = /Mobi|Android|iP(hone|ad)/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  return Math.min(DEFAULT_BUDGET_BYTES, ((deviceMemory ?? (isHandheld ? 2 : 8)) * 2 ** 30) / 8);
}
