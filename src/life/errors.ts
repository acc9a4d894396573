/** Input that cannot be read, or output that cannot be written. The message names the cause. */
export class PatternError extends Error {
  override name = 'PatternError';
}

/** Runs `work`, and puts a location before the message of any `PatternError` that it throws, keeping its class. */
export function withLocation<T>(location: () => string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    const ErrorClass = error.constructor as typeof PatternError;
    throw Object.assign(new ErrorClass(`${location()}: ${error.message}`), error);
  }
}

/** A run that cannot go on within its limits. The cells stay as they were at the last whole generation. */
export class RunLimitError extends Error {
  override name = 'RunLimitError';
}

export function outOfMemory(budgetBytes: number): RunLimitError {
  return new RunLimitError(`The pattern has outgrown the memory budget of ${Math.ceil(budgetBytes / 2 ** 20)} MiB.`);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
