import { partOnDemand } from '../on-demand.ts';
import type { Arrival, GuideNeeds } from './guide.ts';

/** Fetches the guide once there is something for it to do, and tells it of every change from then on. */
export function createGuiding(needs: GuideNeeds) {
  const { ui, messages } = needs;
  const guide = partOnDemand(async () => (await import('./guide.ts')).createGuide(needs));
  let isWanted = false;
  let openings = 0;
  const review = () => isWanted && openings === 0 && messages.attempt(guide.review());
  ui.subscribe(({ info, given }, before) => {
    isWanted ||= Boolean(info.annotations ?? given.view ?? given.loop ?? given.marks);
    if (info !== before.info || given !== before.given) review();
  });

  /** The guide keeps out of the way while `open` puts a board in place. */
  return async (open: () => Promise<Arrival>): Promise<void> => {
    openings++;
    try {
      const arrival = await open();
      // The cells are open by now, whatever becomes of this.
      if ((isWanted ||= arrival.isShrunk)) await guide.arrive(arrival).catch(messages.report);
    } finally {
      openings--;
      review();
    }
  };
}

export type Guiding = ReturnType<typeof createGuiding>;
