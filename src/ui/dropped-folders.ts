import type { FileAtPath } from '../editor/host/contributions.ts';

/** A browser gives a folder's entries a hundred at a time. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

async function filesAt(entry: FileSystemEntry | null): Promise<FileAtPath[]> {
  // A hidden folder, such as .git, may have more files than all the rest.
  if (!entry || entry.name.startsWith('.')) return [];
  if (entry.isDirectory) return filesIn(await entriesIn(entry as FileSystemDirectoryEntry));
  const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
  return [{ path: entry.fullPath.slice(1), file }];
}

/** All the files in what has been dropped, at any depth. */
export async function filesIn(entries: readonly (FileSystemEntry | null)[]): Promise<FileAtPath[]> {
  return (await Promise.all(entries.map(filesAt))).flat();
}
