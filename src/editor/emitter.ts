/** `Events` gives the arguments of each event. */
export class Emitter<Events extends { [Name in keyof Events]: unknown[] }> {
  private readonly listeners: { [Name in keyof Events]?: ((...args: Events[Name]) => void)[] } = {};

  readonly on = <Name extends keyof Events>(name: Name, listener: (...args: Events[Name]) => void): void => {
    (this.listeners[name] ??= []).push(listener);
  };

  emit<Name extends keyof Events>(name: Name, ...args: Events[Name]): void {
    for (const listener of this.listeners[name] ?? []) listener(...args);
  }
}
