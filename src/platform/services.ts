import type { Services } from '../editor/services.ts';
import { indexedRecords } from './storage/record-shelf.ts';
import { IndexedShelf } from './storage/shelf.ts';
import { textStore } from './storage/text-store.ts';
import { connectTo, type CreateWorker } from './workers/ports.ts';

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_URL_LIFE_MS = 30_000;

function download(name: string, data: Blob): void {
  const href = URL.createObjectURL(data);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_LIFE_MS);
}

async function copyText(text: Promise<string>): Promise<void> {
  // Safari accepts only a promise made during the gesture; other browsers may accept only finished text.
  const blob = text.then((value) => new Blob([value], { type: 'text/plain' }));
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
  } catch {
    await navigator.clipboard.writeText(await text);
  }
}

/** Touches nothing until it is used, so it is safe to make on a server. Without a key, nothing is stored. */
export const browserServices = (createWorker: CreateWorker, storageKey: string | undefined): Services => ({
  connect: { simulation: connectTo('simulation', createWorker), tasks: connectTo('tasks', createWorker) },
  local: textStore(() => localStorage, storageKey),
  session: textStore(() => sessionStorage, storageKey),
  shelf: storageKey ? new IndexedShelf(`${storageKey}.boards`) : null,
  ruleShelf: storageKey ? indexedRecords(`${storageKey}.rules`) : null,
  findShelf: storageKey ? indexedRecords(`${storageKey}.finds`) : null,
  copyText,
  readClipboard: async () => navigator.clipboard.readText(),
  download,
  random: Math.random,
  date: Date.now,
});
