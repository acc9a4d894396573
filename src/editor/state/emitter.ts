/** A typed event emitter. `Events` maps each event's name to its arguments. */
export class Emitter<Events extends { [Name in keyof Events]: unknown[] }> {
  private readonly listeners: { [Name in keyof Events]?: ((...args: Events[Name]) => void)[] } = {};

  /** Adds a listener, and returns the function that removes it. */
  readonly on = <Name extends keyof Events>(name: Name, listener: (...args: Events[Name]) => void): (() => void) => {
    this.listeners[name] ??= [];
    this.listeners[name].push(listener);
    return () => {
      this.listeners[name] = this.listeners[name]?.filter((other) => other !== listener);
    };
  };

  emit<Name extends keyof Events>(name: Name, ...args: Events[Name]): void {
    for (const listener of this.listeners[name] ?? []) listener(...args);
  }
}
