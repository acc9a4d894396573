import { useEffect, useImperativeHandle, useReducer, useState, type Ref } from 'react';
import { firstPictureOf } from '#first-picture';
import type { Player } from '../editor/player.ts';
import type { Services } from '../editor/services/services.ts';
import type { InitialOptions } from '../editor/state/initial-options.ts';
import { browserServices } from '../platform/services.ts';
import { instanceSlotUnder } from '../platform/storage/instance-slots.ts';
import { inlineWorker } from '../platform/workers/inline-worker.ts';
import { connectTo, type ProgramSource } from '../platform/workers/ports.ts';
import { connectShared } from '../platform/workers/shared-ports.ts';
import { byFeatureId } from '../tasks/task-loaders.ts';
import { useClientLayoutEffect, useIsInBrowser } from '../ui/context.ts';
import { useLifetime } from '../ui/Root.tsx';
import { createControl } from './controlled-props.ts';
import type { FeatureTasks } from './features/life-feature.ts';
import { takeOverFromServer } from './first-picture/take-over.ts';
import { generationIn, initialOptionsFrom, withoutNulls } from './props.ts';
import type { LifeCanvasHandle, LifeCanvasProps } from './types.ts';

/**
 * Owns one instance for as long as the component is mounted. A studio has its own workers, and figures share theirs.
 */
export function useInstance<Subject extends Player>(
  create: (services: Services, initialOptions: InitialOptions) => Subject,
  rawProps: LifeCanvasProps,
  ref: Ref<LifeCanvasHandle>,
  tasks: FeatureTasks = { modules: {}, scripts: {} },
) {
  const props = withoutNulls(rawProps);
  const isInBrowser = useIsInBrowser();
  const [, recheck] = useReducer((count: number) => count + 1, 0);
  const [{ player, control, instanceSlot }] = useState(() => {
    const { storageKey, controls } = props;
    const slot = storageKey ? instanceSlotUnder(storageKey) : undefined;
    const connect = (role: ProgramSource['role']) => {
      // The simulation runs no task, so it need not wait for their scripts.
      const scripts = role === 'tasks' ? tasks.scripts : {};
      const createWorker = props.createWorker ?? (() => inlineWorker(scripts));
      const source = { role, createWorker, featureTasks: byFeatureId(tasks.modules) };
      if (controls === 'full') return connectTo(source);
      return connectShared(source, props.createWorker ? 'host' : Object.keys(scripts).join());
    };
    const services = browserServices(connect, storageKey, () => slot?.prefix());
    const options = initialOptionsFrom(props);
    const firstPicture = isInBrowser ? undefined : firstPictureOf(options, generationIn(props));
    const created = create(services, { ...options, firstPicture });
    return { player: created, control: createControl(created, props, recheck), instanceSlot: slot };
  });
  // This is a layout effect so that, when `key` changes, the old instance frees its slot before the new one takes one.
  useClientLayoutEffect(() => instanceSlot?.take(), [instanceSlot]);
  useClientLayoutEffect(() => control.listen(), [control]);
  useLifetime(player);
  useClientLayoutEffect(() => control.follow(props));
  useEffect(() => {
    if (player.initialOptions.firstPicture !== undefined)
      player.perform(() => takeOverFromServer(player, control.whenPropsApplied()));
  }, [player, control]);
  useImperativeHandle(ref, () => control.handle, [control]);
  return { player, control };
}
