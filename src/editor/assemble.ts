import { createCommands } from './host/commands.ts';
import { createLifetime, type LifetimeDependencies } from './lifetime.ts';

/**
 * Completes an instance: adds `start`, `stop` and the commands to its parts, and hands the result to the feature host.
 */
export function assemble<Parts extends LifetimeDependencies>(parts: Parts) {
  const lifetime = createLifetime(parts);
  const commands = createCommands({ ...parts, perform: lifetime.perform });
  const instance = { ...parts, ...lifetime, commands };
  parts.features.attach(instance);
  return instance;
}
