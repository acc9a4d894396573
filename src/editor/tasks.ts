import type { Answer, Calls, TaskCalls } from '../simulation/protocol.ts';
import { Client } from './client.ts';
import type { Editor } from './editor.ts';
import type { Task } from './state.ts';

/** Work that ends sooner than this needs no progress bar. */
const SHOW_AFTER_MS = 150;

/** Shows progress and Cancel for as long as `work` lasts. */
export async function watched<T>(editor: Editor, task: Task, work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => editor.patch({ task }), SHOW_AFTER_MS);
  editor.live.setState({ progress: null });
  editor.tasks.add(task);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    editor.tasks.delete(task);
    if (editor.ui.getState().task === task) editor.patch({ task: [...editor.tasks].at(-1) ?? null });
  }
}

/** Runs a task in a worker of its own, so the board stays live and Cancel is immediate. */
export async function aside<M extends keyof TaskCalls>(
  editor: Editor,
  label: string,
  method: M,
  ...args: Parameters<Calls[M]>
): Promise<Answer<M>> {
  const client: Client = new Client(editor.services.connect, {
    purpose: 'tasks',
    notice: (notice) => notice.type === 'progress' && editor.live.setState({ progress: notice.share }),
    died: () => {
      client.close();
      editor.notify(`${label} failed, probably for lack of memory. The board is unchanged.`);
    },
  });
  try {
    return await watched(editor, { label, cancel: () => client.close() }, client.call(method, ...args));
  } finally {
    client.close();
  }
}
