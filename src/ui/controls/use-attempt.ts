import { useCallback, useState } from 'react';
import { messageOf } from '../../life/errors.ts';
import { Interrupted } from '../../rpc/client.ts';

/** For forms: runs their work, and keeps its failure to show beside the field. */
export function useAttempt(): { error: string; attempt: (work: () => unknown) => void; clearError: () => void } {
  const [error, setError] = useState('');
  const attempt = useCallback((work: () => unknown) => {
    const run = async () => (setError(''), await work());
    run().catch((failure: unknown) => failure instanceof Interrupted || setError(messageOf(failure)));
  }, []);
  return { error, attempt, clearError: () => setError('') };
}
