import type { Stats } from 'node:fs';

/** The files that a command has read. They are known by their place on the disk, so that no link or spelling hides one. */
export class ReadFiles {
  private readonly ids = new Set<string>();

  add(file: Stats): void {
    if (file.isFile()) this.ids.add(`${file.dev} ${file.ino}`);
  }

  has(file: Stats): boolean {
    return this.ids.has(`${file.dev} ${file.ino}`);
  }
}
