import type { Board } from '../../life/topology/board.ts';
import { edgesOf } from '../../life/topology/gluing.ts';

/** The picture is 100 across, and a board's edges lie this far inside it. */
const INSET = 16;
const SIDE = 100 - 2 * INSET;

/** A board as a square, with the marks that its edges have on the canvas. */
export function EdgesPicture({ board }: { board: Board }) {
  const reach = (along: 'x' | 'y') => (board.kind === 'plane' && board.strip?.axis !== along ? 0 : INSET);
  const left = reach('x');
  const top = reach('y');
  return (
    <svg className="lc-edges-picture" viewBox="0 0 100 100" aria-hidden>
      <rect x={left} y={top} width={100 - 2 * left} height={100 - 2 * top} />
      {edgesOf(board).map(({ along, far, glue }) => {
        const across = far ? 100 - INSET : INSET;
        const isShifted = board.kind === 'bounded' && board.twist?.kind === 'shift' && board.twist.axis === along;
        const middle = 50 + (isShifted ? (far ? -SIDE : SIDE) / 4 : 0);
        const way = 6 * (glue?.direction ?? 0);
        const tips = glue ? (glue.seam === 0 ? [0.5] : [-0.2, 1.2]) : [];
        const chevrons = tips.map((tip) => `M${middle + (tip - 1) * way} ${across - 6}l${way} 6l${-way} 6`);
        return (
          <path
            key={`${along}${far}`}
            data-seam={glue?.seam}
            transform={along === 'y' ? 'matrix(0 1 1 0 0 0)' : undefined}
            d={`M${reach(along)} ${across}H${100 - reach(along)}${chevrons.join('')}`}
          />
        );
      })}
    </svg>
  );
}
