import { Maximize2, Minimize2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton, InlineError } from '../../../../ui/controls/controls.tsx';

interface PaneProps {
  readonly preview: ReactNode;
  /** A row under the preview. */
  readonly underPreview?: ReactNode;
  /** Whether the preview is out of date. */
  readonly isBusy: boolean;
  /** Set while a file is being made, when the options must stay as they are. */
  readonly isLocked?: boolean;
  readonly summary: ReactNode;
  readonly error: string;
  readonly buttons: ReactNode;
  /** The options. */
  readonly children: ReactNode;
}

/** The layout of every kind of export: a preview, its options, and under them what the file will be. */
export function Pane({ preview, underPreview, isBusy, isLocked, summary, error, buttons, children }: PaneProps) {
  const [isEnlarged, setEnlarged] = useState(false);
  return (
    <>
      <div className="lc-export-body" data-enlarged={isEnlarged}>
        <div className="lc-export-view">
          <div className="lc-export-preview" aria-busy={isBusy} data-stale={isBusy || Boolean(error)}>
            {preview}
          </div>
          <IconButton
            icon={isEnlarged ? Minimize2 : Maximize2}
            label={isEnlarged ? 'Show the options' : 'Enlarge the preview'}
            onClick={() => setEnlarged(!isEnlarged)}
          />
          {underPreview && <div className="lc-row">{underPreview}</div>}
        </div>
        <fieldset className="lc-export-options" disabled={isLocked} aria-label="Options">
          {children}
        </fieldset>
      </div>
      <div className="lc-export-foot">
        <div className="lc-progress">
          <InlineError text={error} />
          <div className="lc-note" role="status">
            {!error && summary}
          </div>
        </div>
        <div className="lc-buttons">{buttons}</div>
      </div>
    </>
  );
}
