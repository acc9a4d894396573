import type { ScreenContributions } from '../../ui/feature.ts';
import { LookPanel } from './ui/LookPanel.tsx';

export const start = (): ScreenContributions => ({ panels: { look: LookPanel } });
