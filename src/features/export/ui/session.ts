// What the panes of the Export dialog share, and how they run their work.
import { createContext, useContext, useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { Editor } from '../../../editor/editor.ts';
import { messageOf } from '../../../life/errors.ts';
import { Interrupted } from '../../../rpc/client.ts';
import type { ExportOptions, OptionsStore } from '../model/options.ts';
import type { ExportContext, MeasureText } from '../model/source.ts';
import type { tasks } from '../tasks.ts';
import { styleOf, type ExportStyle } from './drawing/look.ts';

/** Work begins this long after the last change of an option, so that typing a number starts it only once. */
const SETTLE_MS = 120;

export interface ExportSession extends Pick<ExportStyle, 'source' | 'theme' | 'contributions'> {
  readonly store: OptionsStore;
  readonly tasks: Editor['tasks'];
  readonly measureText: MeasureText;
}

export const SessionContext = /* @__PURE__ */ createContext<ExportSession | null>(null);

/** Runs work that may call the export's tasks. They are all ended when the signal aborts. */
export type RunExportWork = <T>(signal: AbortSignal, work: (context: ExportContext) => Promise<T>) => Promise<T>;

export function useSession() {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This component belongs inside the Export dialog.');
  const { source, store, measureText } = session;
  const options = useStore(store.options);
  const style = useMemo(() => styleOf(session, options), [session, options]);
  const run = useMemo<RunExportWork>(() => {
    const client = session.tasks.of<typeof tasks>('export');
    return (signal, work) => client.runQuietly('The export', signal, (call) => work({ source, call, measureText }));
  }, [session, source, measureText]);
  const set = (change: Partial<ExportOptions>) => store.options.setState(change);
  return { source, options, set, choose: store.choose, isSaving: store.isSaving, style, run, measureText };
}

export interface BackgroundWork<T> {
  /** The latest result. While `isBusy`, or after an error, it is that of earlier work. */
  readonly result?: T;
  readonly error: string;
  readonly isBusy: boolean;
  /** Resolves with the result of the current work. */
  readonly outcome: () => Promise<T>;
}

/** Runs work in the background, and starts afresh whenever `work` is another function. */
export function useBackgroundWork<T>(work: (signal: AbortSignal) => Promise<T>): BackgroundWork<T> {
  const [settled, setSettled] = useState<{ work: unknown; result?: T; error: string }>({ work: null, error: '' });
  const current = useRef<Promise<T> | null>(null);
  const [outcome] = useState(() => () => current.current ?? Promise.reject(new Interrupted()));

  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const waiting = new Promise((resolve) => setTimeout(resolve, current.current ? SETTLE_MS : 0));
    current.current = waiting.then(() => (signal.aborted ? Promise.reject(new Interrupted()) : work(signal)));
    current.current.then(
      (result) => signal.aborted || setSettled({ work, result, error: '' }),
      (failure: unknown) => signal.aborted || setSettled(({ result }) => ({ work, result, error: messageOf(failure) })),
    );
    return () => lifetime.abort();
  }, [work]);

  const isBusy = settled.work !== work;
  return { result: settled.result, error: isBusy ? '' : settled.error, isBusy, outcome };
}
