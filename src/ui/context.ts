// The hooks by which components reach their instance and its stores.
import {
  createContext,
  useContext,
  useEffect,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
  type RefObject,
} from 'react';
import { useStore } from 'zustand';
import type { Editor } from '../editor/editor.ts';
import type { Player } from '../editor/player.ts';
import type { ScreenHooks } from '../editor/services/services.ts';
import type { LiveState } from '../editor/state/live-state.ts';
import type { Settings } from '../editor/state/settings.ts';
import type { UiState } from '../editor/state/ui-state.ts';
import type { ScreenContributions } from './feature.ts';

export const PlayerContext = /* @__PURE__ */ createContext<Player | Editor | null>(null);

/** React 18 warns about layout effects on a server, where no effect runs anyway. */
export const useClientLayoutEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;

export function usePlayer(): Player | Editor {
  const player = useContext(PlayerContext);
  if (!player) throw new Error('This component belongs inside <LifeRoot>.');
  return player;
}

export function useEditor(): Editor {
  const player = usePlayer();
  if (!('selection' in player)) throw new Error('This component belongs to the studio.');
  return player;
}

export const ownsPage = ({ services }: Player): boolean => services.ownsPage === true;

const subscribeToNothing = () => () => {};

/** False on a server, and for the render that hydrates what a server has made. */
export const useIsInBrowser = (): boolean =>
  useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );

/** Gives the editor functions that only a mounted component can supply, such as opening the file picker. */
export function provideScreenHooks({ screenHooks }: Player, hooks: Partial<ScreenHooks>): void {
  Object.assign(screenHooks, hooks);
}

export const useUi = <T>(select: (state: UiState) => T): T => useStore(usePlayer().ui, select);
/** What each feature has contributed to the shell, at the feature's index in the list of features. */
export const useContributions = (): readonly ScreenContributions[] => useStore(usePlayer().features.started);

export const useSetting = <K extends keyof Settings>(key: K): Settings[K] =>
  useStore(usePlayer().settings, (settings) => settings[key]);

/**
 * Keeps an element in step with values that change every tick, without rendering. Give the ref to the element.
 * `show` is also called for each change of `ownStore`, in which a feature may keep such values.
 */
export function useLive<E extends HTMLElement>(
  show: (element: E, live: LiveState) => void,
  ownStore?: { subscribe(listener: () => void): () => void },
): RefObject<E | null> {
  const { live } = usePlayer();
  const ref = useRef<E>(null);
  useClientLayoutEffect(() => {
    const update = () => {
      if (ref.current) show(ref.current, live.getState());
    };
    update();
    const subscriptions = [live.subscribe(update), ownStore?.subscribe(update)];
    return () => subscriptions.forEach((unsubscribe) => unsubscribe?.());
  }, [live, show, ownStore]);
  return ref;
}

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function useTheme(): Settings['theme'] {
  const setting = useSetting('theme');
  return useUi((state) => state.hostOverrides.theme) ?? setting;
}

/** Whether the instance still shows the picture and the counters that a server rendered. */
export function useIsServerRendered(): boolean {
  const { firstPicture } = usePlayer().initialOptions;
  return useUi((state) => firstPicture !== undefined && !state.isHydrated);
}
