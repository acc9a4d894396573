import { useState } from 'react';
import { Interrupted } from '../../editor/client.ts';
import { messageOf } from '../../life/errors.ts';

/** For forms: runs their work, and keeps its failure to show beside the field. */
export function useAttempt(): { error: string; attempt: (work: () => unknown) => void; forget: () => void } {
  const [error, setError] = useState('');
  const run = async (work: () => unknown) => {
    setError('');
    await work();
  };
  return {
    error,
    attempt: (work) =>
      void run(work).catch((failure: unknown) => failure instanceof Interrupted || setError(messageOf(failure))),
    forget: () => setError(''),
  };
}
