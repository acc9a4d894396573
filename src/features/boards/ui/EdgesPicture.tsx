import type { Board } from '../../../life/topology/board.ts';
import { edgesOf } from '../../../life/topology/gluing.ts';

/** The picture is 100 across, and a board's edges lie this far inside it. */
const INSET = 16;
const SIDE = 100 - 2 * INSET;

/** A board as a square, with the marks that its edges have on the canvas. */
export function EdgesPicture({ board }: { board: Board }) {
  /** A board that is endless along an axis runs to the picture's border. */
  const insetAlong = (along: 'x' | 'y') => (board.kind === 'plane' && board.strip?.axis !== along ? 0 : INSET);
  const left = insetAlong('x');
  const top = insetAlong('y');
  return (
    <svg className="lc-edges-picture" viewBox="0 0 100 100" aria-hidden>
      <rect x={left} y={top} width={100 - 2 * left} height={100 - 2 * top} />
      {edgesOf(board).map(({ along, far, glue }) => {
        const across = far ? 100 - INSET : INSET;
        const isShifted = board.kind === 'bounded' && board.twist?.kind === 'shift' && board.twist.axis === along;
        const shift = (far ? -SIDE : SIDE) / 4;
        const middle = 50 + (isShifted ? shift : 0);
        const chevronLength = 6 * (glue?.direction ?? 0);
        // One pair of joined edges is marked with one chevron, and the other pair with two.
        const tipsIfJoined = glue?.seam === 0 ? [0.5] : [-0.2, 1.2];
        const tips = glue ? tipsIfJoined : [];
        const chevrons = tips.map(
          (tip) => `M${middle + (tip - 1) * chevronLength} ${across - 6}l${chevronLength} 6l${-chevronLength} 6`,
        );
        return (
          <path
            key={`${along}${far}`}
            data-seam={glue?.seam}
            transform={along === 'y' ? 'matrix(0 1 1 0 0 0)' : undefined}
            d={`M${insetAlong(along)} ${across}H${100 - insetAlong(along)}${chevrons.join('')}`}
          />
        );
      })}
    </svg>
  );
}
