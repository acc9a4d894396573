// The one place where features are loaded and started. It knows none of them by name.
import { createStore } from 'zustand/vanilla';
import type { RecordStore, Services } from '../services/services.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { UiState } from '../state/ui-state.ts';
import type { Contributions, DrawingTool, Provided, ProvidedName, ToolHandler } from './contributions.ts';
import type { Feature, FeatureLoader, PanelInfo, DialogInfo } from './feature.ts';
import { recordBackup, type BackupStore } from './stores.ts';

/** A feature of any kind of instance. */
export type AnyFeature = Feature<never>;

interface FeatureHostDependencies extends Pick<SharedState, 'ui' | 'messages'> {
  readonly services: Pick<Services, 'records' | 'loadFeatureStyles'>;
}

export function createFeatureHost(listed: readonly AnyFeature[], { services, ui, messages }: FeatureHostDependencies) {
  /** The editor that features start with. It is made after the host, and then attached. */
  let instance: unknown;
  /** An entry goes when its load fails, so that the next request tries again. */
  const requests = new Map<AnyFeature, Promise<Contributions>>();
  const results = new Map<AnyFeature, Contributions>();
  for (const feature of listed) if (feature.contributions) results.set(feature, feature.contributions);

  const inListOrder = () => Array.from(new Set([...listed, ...results.keys()]), (each) => results.get(each) ?? {});
  /** The contributions of each feature, at its place in the list. They are empty until the feature has started. */
  const started = createStore<readonly Contributions[]>(inListOrder);

  async function fetchAndStart(feature: AnyFeature): Promise<Contributions> {
    const [code] = await Promise.all([feature.load?.(), feature.load && services.loadFeatureStyles?.()]);
    const contributions = (await code?.start(instance as never)) ?? feature.contributions ?? {};
    results.set(feature, contributions);
    started.setState(inListOrder(), true);
    return contributions;
  }

  function request(feature: AnyFeature): Promise<Contributions> {
    const earlier = requests.get(feature);
    if (earlier) return earlier;
    const loading = fetchAndStart(feature);
    requests.set(feature, loading);
    loading.catch(() => requests.delete(feature));
    return loading;
  }

  const providersOf = (name: ProvidedName) => listed.filter(({ provides }) => provides?.includes(name));
  const ownerOfPanel = (kind: string) => listed.find(({ panels }) => panels && Object.hasOwn(panels, kind));
  const ownerOfDialog = (kind: string) => listed.find(({ dialogs }) => dialogs && Object.hasOwn(dialogs, kind));
  const ownerOfPage = (fragment: string) => listed.find(({ hasPage }) => hasPage?.(fragment));

  /** Loads the feature that has a screen. If that fails, the screen is closed, since it would stay blank. */
  function loadForScreen(screen: 'panel' | 'dialog' | 'page', owner: AnyFeature | undefined): void {
    if (!owner) return;
    const opened = ui.getState()[screen];
    request(owner).catch((error: unknown) => {
      if (ui.getState()[screen] === opened) ui.patch({ [screen]: null });
      messages.report(error);
    });
  }

  /** Acts only on what has changed since `before`, so that a load that has failed is not repeated for every change. */
  function loadWhatIsNeeded(now: UiState, before?: UiState): void {
    if (now.panel && now.panel !== before?.panel) loadForScreen('panel', ownerOfPanel(now.panel.kind));
    if (now.dialog && now.dialog !== before?.dialog) loadForScreen('dialog', ownerOfDialog(now.dialog.kind));
    if (now.page !== null && now.page !== before?.page) loadForScreen('page', ownerOfPage(now.page));
    for (const feature of listed) {
      if (requests.has(feature) || !feature.isNeeded?.(now)) continue;
      if (!before || !feature.isNeeded(before)) messages.attempt(request(feature));
    }
  }

  async function loadAllProvided<Name extends ProvidedName>(name: Name): Promise<Provided[Name][]> {
    const all: Partial<Provided>[] = await Promise.all(providersOf(name).map(request));
    return all.map((contributions) => contributions[name]).filter((each) => each !== undefined);
  }

  async function backupsOf(feature: AnyFeature): Promise<[name: string, store: BackupStore<unknown>][]> {
    const backups: [string, BackupStore<unknown>][] = [];
    for (const spec of feature.stores ?? []) {
      const backup =
        'hasOwnBackup' in spec
          ? (await request(feature)).backups?.[spec.name]
          : recordBackup(spec, services.records(spec.name));
      if (!backup) throw new Error(`The feature ${feature.id} gives no backup for its store ${spec.name}.`);
      backups.push([spec.name, backup]);
    }
    return backups;
  }

  return {
    listed,
    started,
    ownerOfPage,
    loadAllProvided,

    /** The instance must be of the kind that the listed features were written for. */
    attach(editor: object): void {
      instance = editor;
    },

    /** Calls a manifest's function with the instance. */
    withInstance: (work: (editor: never) => unknown): unknown => work(instance as never),

    /** Loads features as the UI state comes to need them, until the returned function is called. */
    watch(): () => void {
      loadWhatIsNeeded(ui.getState());
      return ui.subscribe(loadWhatIsNeeded);
    },

    /** Loads and starts a feature, once. It resolves with what the feature's `start` has returned. */
    load: <Started extends Contributions>(feature: AnyFeature & { load?: FeatureLoader<never, Started> }) =>
      request(feature) as Promise<Started>,

    /** Undefined until the feature has started. */
    contributionsOf: (feature: AnyFeature): Contributions | undefined => results.get(feature),

    /** Loads the feature that provides something. Undefined if no listed feature does. */
    loadProvided: async <Name extends ProvidedName>(name: Name): Promise<Provided[Name] | undefined> =>
      (await loadAllProvided(name)).at(0),

    isProvided: (name: ProvidedName): boolean => providersOf(name).length > 0,

    /** Whether a feature that provides something has started, or is on its way. */
    isRequested: (name: ProvidedName): boolean => providersOf(name).some((feature) => requests.has(feature)),

    /** Fetches the code of dialogs and of what they may ask for, so that the first opens at once. It starts nothing. */
    prefetchDialogs(): void {
      services.loadFeatureStyles?.().catch(() => {});
      for (const { dialogs = {}, provides, load } of listed) {
        if (provides ?? Object.values(dialogs).some(({ isLarge }) => !isLarge)) load?.().catch(() => {});
      }
    },

    /** What the manifest says of the panel that is open. */
    openPanel({ panel } = ui.getState()): PanelInfo | undefined {
      return panel ? ownerOfPanel(panel.kind)?.panels?.[panel.kind] : undefined;
    },

    /** What the manifest says of the dialog that is open. */
    openDialog({ dialog } = ui.getState()): DialogInfo | undefined {
      return dialog ? ownerOfDialog(dialog.kind)?.dialogs?.[dialog.kind] : undefined;
    },

    /** Undefined while the tool is one of the editor's own. */
    activeTool({ tool } = ui.getState()): ToolHandler | undefined {
      return started.getState().find(({ tools }) => tools?.[tool])?.tools?.[tool];
    },

    /** Undefined while the pencil is in hand. */
    activeDrawingTool({ drawingTool: name } = ui.getState()): DrawingTool | undefined {
      if (name === null) return undefined;
      return started.getState().find(({ drawingTools }) => drawingTools?.[name])?.drawingTools?.[name];
    },

    /** What Undo and Redo do in place of the board's, while a drawing tool that has a history is in hand. */
    toolHistory(state = ui.getState()): DrawingTool['history'] {
      return state.tool === 'draw' ? this.activeDrawingTool(state)?.history : undefined;
    },

    /** The records of a store, or null in an instance that stores nothing. Only a declared store can be had. */
    records(name: string): RecordStore | null {
      const isDeclared = listed.some(({ stores }) => stores?.some((store) => store.name === name));
      if (!isDeclared) throw new Error(`No feature declares the store ${name}, so no backup would have it.`);
      return services.records(name);
    },

    /** Every declared store, ready to be read into a backup or merged from one. */
    backupStores: async () => new Map((await Promise.all(listed.map(backupsOf))).flat()),
  };
}

export type FeatureHost = ReturnType<typeof createFeatureHost>;
