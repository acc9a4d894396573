import { useImperativeHandle, useReducer, useState, type Ref } from 'react';
import type { Player } from '../editor/player.ts';
import type { Services } from '../editor/services/services.ts';
import type { InitialOptions } from '../editor/state/initial-options.ts';
import { browserServices } from '../platform/services.ts';
import { instanceSlotUnder } from '../platform/storage/instance-slots.ts';
import { inlineWorker, type WorkerScript } from '../platform/workers/inline-worker.ts';
import { connectTo } from '../platform/workers/ports.ts';
import { connectShared } from '../platform/workers/shared-ports.ts';
import { useClientLayoutEffect } from '../ui/context.ts';
import { useLifetime } from '../ui/Root.tsx';
import { createControl } from './controlled-props.ts';
import { initialOptionsFrom, withoutNulls } from './props.ts';
import type { LifeCanvasHandle, LifeCanvasProps } from './types.ts';

/**
 * Owns one instance for as long as the component is mounted. A studio has its own workers, and figures share theirs.
 */
export function useInstance<Subject extends Player>(
  create: (services: Services, initialOptions: InitialOptions) => Subject,
  script: WorkerScript,
  rawProps: LifeCanvasProps,
  ref: Ref<LifeCanvasHandle>,
) {
  const props = withoutNulls(rawProps);
  const [, recheck] = useReducer((count: number) => count + 1, 0);
  const [{ player, control, instanceSlot }] = useState(() => {
    const { storageKey, controls } = props;
    const createWorker = props.createWorker ?? (() => inlineWorker(script));
    const source = props.createWorker ? 'host' : script;
    const slot = storageKey ? instanceSlotUnder(storageKey) : undefined;
    const services = browserServices(
      (role) => (controls === 'full' ? connectTo(role, createWorker) : connectShared(role, createWorker, source)),
      storageKey,
      () => slot?.prefix(),
    );
    const created = create(services, initialOptionsFrom(props));
    return { player: created, control: createControl(created, props, recheck), instanceSlot: slot };
  });
  // This is a layout effect so that, when `key` changes, the old instance frees its slot before the new one takes one.
  useClientLayoutEffect(() => instanceSlot?.take(), [instanceSlot]);
  useClientLayoutEffect(() => control.listen(), [control]);
  useLifetime(player);
  useClientLayoutEffect(() => control.follow(props));
  useImperativeHandle(ref, () => control.handle, [control]);
  return { player, control };
}
