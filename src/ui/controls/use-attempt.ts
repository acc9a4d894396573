import { useCallback, useState } from 'react';
import { messageOf } from '../../life/errors.ts';
import { Interrupted } from '../../rpc/client.ts';

/**
 * Gives a form `attempt`, which runs some work and puts the message of its failure in `error`. Interrupted work is no
 * failure.
 */
export function useAttempt(): { error: string; attempt: (work: () => unknown) => void; clearError: () => void } {
  const [error, setError] = useState('');
  const attempt = useCallback((work: () => unknown) => {
    async function run(): Promise<void> {
      setError('');
      await work();
    }
    run().catch((failure: unknown) => {
      if (!(failure instanceof Interrupted)) setError(messageOf(failure));
    });
  }, []);
  return { error, attempt, clearError: () => setError('') };
}
