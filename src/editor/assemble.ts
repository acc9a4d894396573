import { createCommands } from './host/commands.ts';
import { createLifetime, type LifetimeDependencies } from './lifetime.ts';

/** Completes an instance: gives its parts a lifetime and commands, and lets its features have all of it. */
export function assemble<Parts extends LifetimeDependencies>(parts: Parts) {
  const lifetime = createLifetime(parts);
  const commands = createCommands({ ...parts, perform: lifetime.perform });
  const instance = { ...parts, ...lifetime, commands };
  parts.features.attach(instance);
  return instance;
}
