import type { Services } from '../editor/services/services.ts';
import type { WorkerSetup } from '../rpc/handshake.ts';
import type { Connect } from '../rpc/port.ts';
import { wantsLessMotion } from '../ui/device.ts';
import { IndexedBoardStore } from './storage/board-store.ts';
import { indexedRecords } from './storage/record-store.ts';
import { textStore } from './storage/text-store.ts';

/** A download's URL is kept this long, by when any browser has begun to read it. */
const DOWNLOAD_URL_LIFE_MS = 30_000;

function download(name: string, data: Blob): void {
  const href = URL.createObjectURL(data);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_LIFE_MS);
}

async function fetchFile(url: string, signal: AbortSignal): Promise<Blob> {
  if (new URL(url, document.baseURI).origin !== location.origin)
    throw new Error(`${url} is on another site, and LifeCanvas fetches only from its own.`);
  // The mode refuses a redirect to another origin too.
  const response = await fetch(url, { mode: 'same-origin', cache: 'no-cache', signal }).catch(() => {
    throw new Error('Check the connection, and try again.');
  });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${url}.`);
  return response.blob();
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

/**
 * The services of a real browser. Making them touches nothing, so it is safe on a server. Without a `storageKey`,
 * nothing is stored. Boards go under `boardsKey`, which is a function because an instance learns its slot only when it
 * mounts.
 */
export const browserServices = (
  connect: (role: WorkerSetup['role']) => Connect,
  storageKey?: string,
  boardsKey = () => storageKey,
): Services => ({
  connect: { simulation: connect('simulation'), tasks: connect('tasks') },
  local: textStore(
    () => localStorage,
    () => storageKey,
  ),
  session: textStore(() => sessionStorage, boardsKey),
  boardStore: storageKey ? new IndexedBoardStore(() => `${boardsKey()}.boards`) : null,
  records: (name) => (storageKey ? indexedRecords(`${storageKey}.${name}`) : null),
  copyText,
  readClipboard: async () => navigator.clipboard.readText(),
  fetchFile,
  download,
  wantsLessMotion,
  random: Math.random,
  date: Date.now,
});
