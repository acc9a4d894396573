import type { Editor } from '../../editor/editor.ts';
import type { Contributions } from '../../editor/host/contributions.ts';
import { startAutoStep } from './model/auto-step.ts';

export function start(editor: Editor): Contributions {
  startAutoStep(editor);
  return {};
}
