/** Whether a finger is the main pointer, so that focusing a text field raises a keyboard. */
export const hasTouchScreen = (): boolean => window.matchMedia?.('(pointer: coarse)').matches ?? false;

export const modifierName = (): string => (/Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl');

export const wantsLessMotion = (): boolean => window.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false;
