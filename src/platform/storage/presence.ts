/**
 * Web Locks are missing in a page that is not secure. There, only a tab's own journal protects the board that it has
 * open.
 */
const webLocks = (): LockManager | undefined => navigator.locks ?? undefined;

/**
 * Tracks which boards other tabs have open. Each tab holds a Web Lock, which the browser frees however the tab ends.
 */
export class Presence {
  private readonly tabId = Math.random().toString(36).slice(2);
  private held: { id: string; release: () => void } | null = null;

  constructor(private readonly databaseName: () => string) {}

  markOpen(id: string | null): void {
    if (id === (this.held?.id ?? null)) return;
    this.held?.release();
    this.held = null;
    if (id === null) return;
    const released = new Promise<void>((release) => {
      this.held = { id, release };
    });
    webLocks()
      ?.request([this.databaseName(), this.tabId, id].join('\n'), () => released)
      .catch(() => {});
  }

  async openElsewhere(): Promise<Set<string>> {
    const { held = [] } = (await webLocks()?.query()) ?? {};
    const locks = held.map(({ name = '' }) => name.split('\n'));
    return new Set(
      locks.flatMap(([databaseName, tabId, id]) =>
        databaseName === this.databaseName() && tabId !== this.tabId ? id : [],
      ),
    );
  }
}
