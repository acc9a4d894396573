import { sourceOf } from '../life/rules/rule.ts';
import { createChanges } from './board/changes.ts';
import { reportLosses } from './board/loss-messages.ts';
import { createVisits } from './board/visits.ts';
import { welcomePattern } from './board/welcome.ts';
import { createCoreParts } from './core-parts.ts';
import { createClipboard } from './exchange/clipboard.ts';
import { createLinks } from './exchange/links.ts';
import { createLifetime } from './lifetime.ts';
import { partOnDemand } from './on-demand.ts';
import type { Opening } from './persistence/opening.ts';
import type { Services } from './services.ts';
import { createCursor } from './tools/cursor.ts';
import { createGestures } from './tools/gestures.ts';
import { createPointers } from './tools/pointers.ts';
import { createSelection } from './tools/selection.ts';
import { createStamping } from './tools/stamping.ts';

const occasional = () => import('./occasional.ts');

/** The studio, without a screen: the core parts, and after them its tools and files. */
export function createEditor(services: Services, opening: Opening = {}) {
  const { shelf, address, random, date, download, copyText, readClipboard } = services;
  const core = createCoreParts(services, opening, welcomePattern);
  const { board, messages, ruleFiles, loader } = core;

  const visits = createVisits(core);
  const changes = createChanges({ ...core, visits, random });
  reportLosses({ ...core, changes, date });
  const selection = createSelection({ ...core, random });
  const stamping = createStamping({ ...core, changes });
  const pointers = createPointers({ ...core, beginGesture: createGestures({ ...core, selection, stamping }) });
  const cursor = createCursor({ ...core, selection, stamping });
  const identify = partOnDemand(async () => (await occasional()).createIdentify(core));
  const fitting = partOnDemand(async () => (await occasional()).createFitting(core));

  const ownStamps = partOnDemand(async () => (await import('./library/own-stamps.ts')).ownStampsOf(core));
  const backups = partOnDemand(async () =>
    (await import('./persistence/backup.ts')).createBackups({ ...core, shelf, download, date, ownStamps }),
  );
  // A rule that came inside a link or a board is kept like any other.
  board.on('opened', () => {
    const { rule, ruleFile } = sourceOf(board.info.rule);
    if (ruleFile) messages.attempt(ruleFiles.keep([{ rule, ruleFile }]));
  });

  const files = partOnDemand(async () =>
    (await import('./exchange/files.ts')).createFiles({ ...core, changes, stamping, backups }),
  );
  const load = async (input: string | Uint8Array) => files.openPattern(await loader.parse(input));
  const exports = partOnDemand(async () => (await occasional()).createExports({ ...core, download }));
  const clipboard = createClipboard({ ...core, selection, files, copyText, readClipboard });
  const links = address && createLinks(address, core);

  const tools = { visits, changes, selection, stamping, pointers, cursor, identify, fitting };
  const parts = { ...core, ...tools, backups, files, load, exports, clipboard, links };
  return { ...parts, ...createLifetime(parts) };
}

export type Editor = ReturnType<typeof createEditor>;
