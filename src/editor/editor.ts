import { assemble } from './assemble.ts';
import { createBoardPreviews } from './changes/board-previews.ts';
import { createChanges } from './changes/changes.ts';
import { reportLosses } from './changes/loss-messages.ts';
import { createCoreParts } from './core-parts.ts';
import { createClipboard } from './exchange/clipboard.ts';
import { createLinks } from './exchange/links.ts';
import type { AnyFeature } from './host/feature-host.ts';
import type { Feature } from './host/feature.ts';
import { welcomePattern } from './patterns/welcome.ts';
import type { Services } from './services/services.ts';
import type { InitialOptions } from './state/initial-options.ts';
import { createCursor } from './tools/cursor.ts';
import { createGestures } from './tools/gestures.ts';
import { createPointers } from './tools/pointers.ts';
import { createSelection } from './tools/selection.ts';
import { createStamping } from './tools/stamping.ts';
import { createFitting } from './view/fitting.ts';

function assembleEditor(services: Services, features: readonly AnyFeature[], initialOptions: InitialOptions = {}) {
  const { address, random, date, copyText, readClipboard } = services;
  const board = address?.board ?? initialOptions.board;
  const core = createCoreParts(services, features, { ...initialOptions, board }, welcomePattern);

  const previews = createBoardPreviews(core);
  const changes = createChanges({ ...core, previews, random });
  reportLosses({ ...core, changes, date });
  const selection = createSelection({ ...core, random });
  const stamping = createStamping({ ...core, changes });
  const cursor = createCursor({ ...core, selection, stamping });
  const pointers = createPointers({ ...core, beginGesture: createGestures({ ...core, selection, stamping, cursor }) });
  const fitting = createFitting(core);
  const clipboard = createClipboard({ ...core, selection, copyText, readClipboard });
  const links = address && createLinks(address, core);

  /**
   * Opens a pattern that a host passes in. If a feature handles files, it opens the pattern as it would a person's
   * file.
   */
  async function load(pattern: string | Uint8Array): Promise<void> {
    const input = await core.features.loadProvided('input');
    if (input) await input.openPattern(await core.loader.parse(pattern));
    else await core.loader.load(pattern);
  }

  const editor = assemble({
    ...core,
    previews,
    changes,
    selection,
    stamping,
    pointers,
    cursor,
    fitting,
    clipboard,
    links,
    load,
  });

  function runCommandsInAddress(): void {
    for (const { name, queryParameter } of editor.commands.all)
      if (queryParameter && address?.takeParameter(queryParameter)) editor.commands.run(name);
  }
  links?.on('followed', runCommandsInAddress);

  return editor;
}

/** The studio without a screen: all that a `Player` has, and the tools that change a board. */
export type Editor = ReturnType<typeof assembleEditor>;

export const createEditor: (
  services: Services,
  features: readonly Feature<Editor>[],
  initialOptions?: InitialOptions,
) => Editor = assembleEditor;
