import { useStore } from 'zustand';
import type { StoreApi } from 'zustand/vanilla';
import { canPreviewChanges } from '../../../analysis/next-changes.ts';
import { SMALLEST_MARKED_PX } from '../../../editor/state/settings.ts';
import { setText, useLive, usePlayer, useUi } from '../../../ui/context.ts';
import { floatBeside } from '../../../ui/parts/float.ts';
import type { Explanation } from '../model/explainer.ts';

/** The legend moves to the bottom when a cell's sentence would reach this close to the top. */
const LEGEND_HEIGHT_PX = 40;

function Legend() {
  const isClose = useStore(usePlayer().live, ({ scale }) => scale >= SMALLEST_MARKED_PX);
  const rule = useUi(({ info }) => info.rule);
  if (!canPreviewChanges(rule))
    return <p className="lc-legend lc-floating lc-at-edge">This rule is too wide for marks. Choose a cell to ask.</p>;
  if (!isClose) return <p className="lc-legend lc-floating lc-at-edge">Zoom in to see births and deaths</p>;
  // Under B0 a cell that appears on screen may really be dying, and a rule file's states need not mean life and death.
  const isAboutLife = rule.background === 'dead' && rule.family !== 'table';
  const born = isAboutLife ? 'be born' : 'appear';
  const dies = isAboutLife ? 'die' : 'go';
  return (
    <p className="lc-legend lc-floating lc-at-edge">
      <b>+</b> will {born} <b>×</b> will {dies}
      {rule.states > 2 && (
        <>
          {' '}
          <b>–</b> will change
        </>
      )}
      <span> · tap a cell to ask</span>
    </p>
  );
}

/** A cell's sentence, above its neighbours or else below them. */
function Sentence({ store }: { store: StoreApi<Explanation | null> }) {
  const { viewport } = usePlayer();
  const ref = useLive<HTMLParagraphElement>((element) => {
    const explanation = store.getState();
    element.hidden = !explanation;
    if (!explanation) return;
    setText(element, explanation.text);
    element.dataset.high = String(floatBeside(element, explanation.avoid, viewport.size) < LEGEND_HEIGHT_PX);
  }, store);
  return <p ref={ref} className="lc-explanation lc-floating" hidden />;
}

/** The legend and the sentence that lie over the canvas while the Why lens is on. */
export function WhyLayer({ explanation }: { explanation: StoreApi<Explanation | null> }) {
  if (!useUi((state) => state.why)) return null;
  return (
    <>
      <Legend />
      <Sentence store={explanation} />
    </>
  );
}
