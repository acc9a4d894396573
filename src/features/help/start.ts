import type { ScreenContributions } from '../../ui/feature.ts';
import { HelpDialog } from './ui/HelpDialog.tsx';

export const start = (): ScreenContributions => ({ dialogs: { help: HelpDialog } });
