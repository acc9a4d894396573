import { useEffect, useRef, useState, type ComponentType } from 'react';
import { useStore } from 'zustand';
import { readTheme, scratchContext } from '../../../canvas/theme.ts';
import type { Editor } from '../../../editor/editor.ts';
import { cornersOf } from '../../../life/geometry/geometry.ts';
import { useClientLayoutEffect, useEditor } from '../../../ui/context.ts';
import { Button, InlineError } from '../../../ui/controls/controls.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { Modal } from '../../../ui/dialogs/Modal.tsx';
import type { ExportKind, OptionsStore } from '../model/options.ts';
import { readSource } from '../model/source.ts';
import { GifPane, VideoPane } from './panes/AnimationPanes.tsx';
import { PopulationPane } from './panes/PopulationPane.tsx';
import { PrintPane } from './panes/PrintPane.tsx';
import { ExposurePane, PicturePane, StripPane } from './panes/StillPanes.tsx';
import { SessionContext, type ExportSession } from './session.ts';

const KINDS: Record<ExportKind, { label: string; Pane: ComponentType }> = {
  video: { label: 'Video', Pane: VideoPane },
  gif: { label: 'GIF', Pane: GifPane },
  picture: { label: 'Picture', Pane: PicturePane },
  strip: { label: 'Strip', Pane: StripPane },
  exposure: { label: 'Long exposure', Pane: ExposurePane },
  print: { label: 'Print', Pane: PrintPane },
  population: { label: 'Population', Pane: PopulationPane },
};

/** Reads the board and its look as they are now. `element` is any that has the instance's theme. */
async function openSession(editor: Editor, store: OptionsStore, element: Element): Promise<ExportSession> {
  const source = await readSource(editor);
  const { run, start, population, selection, annotations, settings } = source;
  const corners = selection && cornersOf(selection);
  store.startOn(
    [editor.board.epoch, run.present, start, population, JSON.stringify([corners, annotations, settings])].join(),
  );
  const theme = readTheme(element);
  const measuring = scratchContext();
  return {
    source,
    theme,
    store,
    tasks: editor.tasks,
    contributions: editor.features.started.getState(),
    measureText(text, fontPx, weight) {
      measuring.font = `${weight} ${fontPx}px ${theme.font}`;
      return measuring.measureText(text).width;
    },
  };
}

export function ExportDialog({ store, choice }: { store: OptionsStore; choice?: ExportKind }) {
  const editor = useEditor();
  const kinds = useRef<HTMLDivElement>(null);
  const [session, setSession] = useState<ExportSession | null>(null);
  const { error, attempt } = useAttempt();
  const isSaving = useStore(store.isSaving);
  const lastKind = useStore(store.options, (options) => options.kind);
  const kind = session ? lastKind : (choice ?? lastKind);
  useClientLayoutEffect(() => {
    if (choice) store.choose(choice);
  }, [store, choice]);
  useEffect(() => {
    const element = kinds.current;
    if (element) attempt(async () => setSession(await openSession(editor, store, element)));
  }, [editor, store, attempt]);

  const { Pane } = KINDS[kind];
  return (
    <Modal title="Export" size="wide" isWorking={isSaving}>
      <div className="lc-export">
        <div ref={kinds} className="lc-segments lc-spread lc-export-kinds" role="group" aria-label="Export as">
          {(Object.keys(KINDS) as ExportKind[]).map((each) => (
            <Button
              key={each}
              aria-pressed={each === kind}
              disabled={isSaving}
              data-initial={each === kind || undefined}
              onClick={() => store.choose(each)}
            >
              {KINDS[each].label}
            </Button>
          ))}
        </div>
        <InlineError text={error} />
        {session && (
          <SessionContext.Provider value={session}>
            <Pane />
          </SessionContext.Provider>
        )}
      </div>
    </Modal>
  );
}
