import { RunLimitError } from '../errors.ts';

/** Runs an allocation, turning the device's refusal into an error that a run can pause on. */
export function allocating<T>(allocate: () => T): T {
  try {
    return allocate();
  } catch (error) {
    throw error instanceof RangeError ? new RunLimitError('This device has no more memory for the pattern.') : error;
  }
}
