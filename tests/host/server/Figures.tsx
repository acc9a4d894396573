import { LifeCanvas, LifeFigure, LifeRoot, LifeStage, LifeStats, type LifeFigureProps } from 'lifecanvas';

const GLIDER = 'bo$2bo$3o!';
const GUN = '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';

const FIGURES: Record<string, LifeFigureProps> = {
  glider: { pattern: GLIDER },
  gun: { pattern: GUN, theme: 'light' },
  placed: { pattern: GUN, view: { x: 10, y: 2, zoom: 9 } },
  followed: { pattern: 'b2o$2o$bo!', view: 'follow', generation: 100 },
  labelled: {
    pattern: GLIDER,
    annotations: [
      {
        kind: 'line',
        colour: '#333',
        points: [
          { x: 20, y: 9 },
          { x: 30, y: 9 },
        ],
      },
    ],
  },
  looping: { pattern: GLIDER, loop: 80 },
  scripted: { pattern: `#C [[ ZOOM 7 X 3 Y 5 ]]\n${GUN}` },
  classic: { pattern: GUN, board: 'classic' },
  fit: { pattern: GUN, board: 'fit' },
  torus: { pattern: `x = 3, y = 3, rule = B3/S23:T30,20\n${GLIDER}` },
  hexagons: { pattern: GUN, rule: 'B2/S34H' },
  wide: { pattern: 'x = 0, y = 0\n200o$200o$200o$200o200$200o$200o$200o$200o!' },
};

/** A page that is rendered on a server, and hydrated. */
export const Figures = () => (
  <main style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
    {Object.entries(FIGURES).map(([id, props]) => (
      <section key={id} id={id}>
        <LifeFigure style={{ width: 620, height: 260 }} {...props} />
      </section>
    ))}
    <section id="parts">
      <LifeRoot cells="3o!">
        <LifeStats />
        <LifeStage style={{ width: 620, height: 200 }} />
      </LifeRoot>
    </section>
    <section id="studio">
      <LifeCanvas pattern={GUN} controls="compact" style={{ width: 620, height: 260 }} />
    </section>
  </main>
);
