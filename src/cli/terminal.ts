// What every command says besides its results, which goes to standard error, and how it ends.
import { constants } from 'node:os';
import { getSystemErrorMap } from 'node:util';
import { messageOf, PatternError } from '../life/errors.ts';

export const EXIT_CODES = { failed: 1, usage: 2, noAnswer: 3, closedPipe: 141 };

const PROGRESS_MS = 200;
const CLEAR_LINE = '\r\u001B[K';

/** Arguments that make no sense together. */
export class UsageError extends Error {}

/** For work whose only input is the arguments, so that what it refuses is a fault in those. */
export function asUsageError(error: unknown): never {
  throw error instanceof PatternError ? new UsageError(error.message) : error;
}

/** The reason of the signal that `withProgress` gives. */
export class Stopped extends Error {
  override message = 'Stopped.';
}

/** File names and patterns may hold line breaks, and codes that a terminal would obey. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();

let isProgressShown = false;

export function clearProgress(): void {
  if (isProgressShown) process.stderr.write(CLEAR_LINE);
  isProgressShown = false;
}

let hasFileToWrite = false;

/** Has the command go on to its end, even if nobody reads what it prints any more. */
export function noteFileToWrite(): void {
  hasFileToWrite = true;
}

/** A reader such as `head` closes the pipe when it has had enough. */
export function onOutputError(error: NodeJS.ErrnoException): void {
  const isClosed = error.code === 'EPIPE';
  if (isClosed && hasFileToWrite) return;
  if (isClosed) process.exitCode ??= EXIT_CODES.closedPipe;
  else fail(error);
  process.exit();
}

export function print(text: string): void {
  if (process.stdout.isTTY) clearProgress();
  process.stdout.write(text);
}

export function warn(text: string): void {
  clearProgress();
  process.stderr.write(`lifecanvas: ${oneLine(text)}\n`);
}

/** Node's own message for a file's error has a code and the name of a system call, which say nothing to a person. */
function causeOf(error: unknown): string {
  const { errno = 0, path } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1];
  return cause && path ? `${path}: ${cause}.` : messageOf(error);
}

/** Reports an error in one line, and sets the exit code. `subject` names what it is about. */
export function fail(error: unknown, subject?: string): void {
  warn(subject ? `${subject}: ${causeOf(error)}` : causeOf(error));
  if (error instanceof Stopped) return;
  process.exitCode = error instanceof UsageError ? EXIT_CODES.usage : EXIT_CODES.failed;
}

/**
 * Runs long work, and on a terminal shows `status` meanwhile. Ctrl+C aborts the signal, so that the work can keep what
 * it has. A second Ctrl+C ends the process.
 */
export async function withProgress<T>(status: () => string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stopping = new AbortController();
  const stop = (name: 'SIGINT' | 'SIGTERM') => {
    process.exitCode = 128 + constants.signals[name];
    stopping.abort(new Stopped());
  };
  const startedAt = performance.now();
  const show = () => {
    const line = `${oneLine(status())} (${Math.floor((performance.now() - startedAt) / 1000)} s)`;
    // A line that wraps could not be cleared.
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    isProgressShown = true;
  };
  const timer = process.stderr.isTTY ? setInterval(show, PROGRESS_MS) : undefined;
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    return await work(stopping.signal);
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    clearInterval(timer);
    clearProgress();
  }
}

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  lifecanvas ${line}\n`).join('')}`;
