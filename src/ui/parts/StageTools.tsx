import { formatCount } from '../../editor/numbers.ts';
import { canPan } from '../../editor/state.ts';
import { useUi } from '../context.ts';
import { LiveText } from '../controls/controls.tsx';
import { onDemand } from '../on-demand.tsx';

const SelectionBar = /* @__PURE__ */ onDemand(async () => (await import('./SelectionBar.tsx')).SelectionBar);
const Bench = /* @__PURE__ */ onDemand(async () => (await import('../bench/Bench.tsx')).Bench);
const Why = /* @__PURE__ */ onDemand(async () => (await import('./Why.tsx')).Why);
const MarkEditor = /* @__PURE__ */ onDemand(async () => (await import('../annotate/index.ts')).MarkEditor);

/** What the studio's tools put over the canvas. */
export function StageTools() {
  const selection = useUi((state) => state.selection);
  const why = useUi((state) => state.why);
  const showsPosition = useUi(
    (state) => canPan(state) || state.coordinates || state.tool === 'select' || state.keyboardMode,
  );
  const hasBench = useUi(({ stamp, mirror }) => stamp !== null || mirror !== null);
  const isMarking = useUi((state) => state.marking !== null);
  return (
    <>
      {(showsPosition || selection) && (
        <LiveText
          className="lc-position"
          text={({ focus }) =>
            [
              focus && `x ${formatCount(focus.x)}  y ${formatCount(focus.y)}`,
              selection && `${formatCount(selection.width)} × ${formatCount(selection.height)} selected`,
            ]
              .filter(Boolean)
              .join('  ·  ')
          }
        />
      )}
      {why && <Why />}
      {(hasBench || selection) && <Bench />}
      {selection && <SelectionBar selection={selection} />}
      {isMarking && <MarkEditor />}
    </>
  );
}
