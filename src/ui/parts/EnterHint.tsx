/** Says what Enter does. The style sheet shows it while the canvas has the keyboard's focus. */
export const EnterHint = ({ effect }: { effect: string }) => (
  <p className="lc-focus-hint lc-floating" aria-hidden>
    Press <kbd>Enter</kbd> to {effect}
  </p>
);
