/** Whether a finger is the main pointer, so that focusing a text field raises a keyboard. */
export const hasTouchScreen = (): boolean => window.matchMedia?.('(pointer: coarse)').matches ?? false;

export const modifierName = (): string => (/Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl');

export const wantsLessMotion = (): boolean => window.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false;

/** Whether the system has a share sheet that takes this. */
export const canShare = (data: ShareData): boolean => globalThis.navigator?.canShare?.(data) ?? false;

/** Opens the system's share sheet. A browser allows that only just after a press. */
export async function shareWithSystem(data: ShareData): Promise<'shared' | 'dismissed' | 'not allowed'> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'dismissed' : 'not allowed';
  }
}
