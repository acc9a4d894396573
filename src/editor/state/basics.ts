import { createStore } from 'zustand/vanilla';
import type { BoardInfo } from '../../simulation/protocol.ts';
import { createMessages } from './messages.ts';
import { blankSurface } from '../services/services.ts';
import { validSettings } from './settings.ts';
import { createLiveStore, createUiStore, type Given } from './ui-state.ts';

/** What any part may use: the three stores, and the ways to reach the person. None of them knows of any part. */
export function createBasics(info: BoardInfo, given?: Given) {
  const settings = createStore(() => validSettings({}));
  const ui = createUiStore(info, given);
  const live = createLiveStore();
  return { settings, ui, live, messages: createMessages(ui, live), surface: blankSurface() };
}

export type Basics = ReturnType<typeof createBasics>;
