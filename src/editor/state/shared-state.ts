import { createStore } from 'zustand/vanilla';
import type { BoardInfo } from '../../simulation/protocol.ts';
import { emptyScreenHooks } from '../services/services.ts';
import type { HostOverrides } from './host-overrides.ts';
import { createLiveStore } from './live-state.ts';
import { createMessages } from './messages.ts';
import { validSettings } from './settings.ts';
import { createUiStore } from './ui-state.ts';

/**
 * Makes what every part of the editor may use: the three stores, the messages and the screen hooks. None of these
 * depends on a part.
 */
export function createSharedState(info: BoardInfo, hostOverrides?: HostOverrides) {
  const settings = createStore(() => validSettings({}));
  const ui = createUiStore(info, hostOverrides);
  const live = createLiveStore();
  return { settings, ui, live, messages: createMessages(ui, live), screenHooks: emptyScreenHooks() };
}

export type SharedState = ReturnType<typeof createSharedState>;
