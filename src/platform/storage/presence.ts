/** Undefined in a page that is not secure. There a tab's own journal is all that protects what it has open. */
const webLocks = (): LockManager | undefined => navigator.locks ?? undefined;

/** Which boards other tabs have open. Each holds a Web Lock, which the browser frees however the tab ends. */
export class Presence {
  private readonly owner = Math.random().toString(36).slice(2);
  private held: { id: string; release: () => void } | null = null;

  constructor(private readonly boardStore: () => string) {}

  markOpen(id: string | null): void {
    if (id === (this.held?.id ?? null)) return;
    this.held?.release();
    this.held = null;
    if (id === null) return;
    const released = new Promise<void>((release) => (this.held = { id, release }));
    webLocks()
      ?.request([this.boardStore(), this.owner, id].join('\n'), () => released)
      .catch(() => {});
  }

  async openElsewhere(): Promise<Set<string>> {
    const { held = [] } = (await webLocks()?.query()) ?? {};
    const locks = held.map(({ name = '' }) => name.split('\n'));
    return new Set(
      locks.flatMap(([boardStore, owner, id]) => (boardStore === this.boardStore() && owner !== this.owner ? id : [])),
    );
  }
}
