import type { ComponentType } from 'react';
import type { Panel } from '../../editor/state.ts';
import { useUi } from '../context.ts';
import { onDemand } from '../on-demand.tsx';
import { JumpPanel } from './JumpPanel.tsx';
import { Sheet } from './Sheet.tsx';

const PANELS: Record<Exclude<Panel['kind'], 'controls'>, [title: string, Body: ComponentType]> = {
  rule: ['Rule', /* @__PURE__ */ onDemand(async () => (await import('./RulePanel.tsx')).RulePanel)],
  objects: ['Objects', /* @__PURE__ */ onDemand(async () => (await import('./ObjectsPanel.tsx')).ObjectsPanel)],
  make: ['Word or photo', /* @__PURE__ */ onDemand(async () => (await import('./MakePanel.tsx')).MakePanel)],
  look: ['Look', /* @__PURE__ */ onDemand(async () => (await import('./LookPanel.tsx')).LookPanel)],
  hunt: ['Soup hunt', /* @__PURE__ */ onDemand(async () => (await import('./hunt/HuntPanel.tsx')).HuntPanel)],
  ways: ['Every way', /* @__PURE__ */ onDemand(async () => (await import('./WaysPanel.tsx')).WaysPanel)],
  caption: [
    'Title and playback',
    /* @__PURE__ */ onDemand(async () => (await import('../annotate/index.ts')).CaptionPanel),
  ],
  puzzle: ['Make a puzzle', /* @__PURE__ */ onDemand(async () => (await import('../learn/index.ts')).PuzzlePanel)],
  // Not on demand: digits typed straight after its shortcut must land in its field.
  jump: ['Jump ahead', JumpPanel],
};

export function OpenPanel() {
  const kind = useUi((state) => state.panel?.kind);
  if (!kind || kind === 'controls') return null;
  const [title, Body] = PANELS[kind];
  return (
    <Sheet key={kind} kind={kind} title={title} isOpen>
      <Body />
    </Sheet>
  );
}
