import { useImperativeHandle, useReducer, useState, type Ref } from 'react';
import type { InitialOptions } from '../editor/state/initial-options.ts';
import type { Player } from '../editor/player.ts';
import type { Services } from '../editor/services/services.ts';
import { browserServices } from '../platform/services.ts';
import { instanceSlotUnder } from '../platform/storage/instance-slots.ts';
import { inlineWorker } from '../platform/workers/inline-worker.ts';
import { connectTo } from '../platform/workers/ports.ts';
import { connectShared } from '../platform/workers/shared-ports.ts';
import { useClientLayoutEffect } from '../ui/context.ts';
import { useLifetime } from '../ui/Root.tsx';
import { createControl } from './controlled-props.ts';
import { initialOptionsFrom, withoutNulls } from './props.ts';
import type { LifeCanvasHandle, LifeCanvasProps } from './types.ts';

/** Owns one instance in a host's page, for as long as the component is mounted. Only a studio has workers of its own. */
export function useInstance<Subject extends Player>(
  create: (services: Services, initialOptions: InitialOptions) => Subject,
  given: LifeCanvasProps,
  ref: Ref<LifeCanvasHandle>,
) {
  const props = withoutNulls(given);
  const [, recheck] = useReducer((count: number) => count + 1, 0);
  const [{ player, control, instanceSlot }] = useState(() => {
    const { createWorker = inlineWorker, storageKey, controls } = props;
    const source = props.createWorker ? 'host' : 'inline';
    const own = storageKey ? instanceSlotUnder(storageKey) : undefined;
    const services = browserServices(
      (role) => (controls === 'full' ? connectTo(role, createWorker) : connectShared(role, createWorker, source)),
      storageKey,
      () => own?.prefix(),
    );
    const made = create(services, initialOptionsFrom(props));
    return { player: made, control: createControl(made, props, recheck), instanceSlot: own };
  });
  // In a layout effect, so that an instance whose `key` has changed has left its seat before its successor takes one.
  useClientLayoutEffect(() => instanceSlot?.take(), [instanceSlot]);
  useClientLayoutEffect(() => control.listen(), [control]);
  useLifetime(player);
  useClientLayoutEffect(() => control.follow(props));
  useImperativeHandle(ref, () => control.handle, [control]);
  return { player, control };
}
