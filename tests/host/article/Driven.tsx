// The figures that the page itself takes part in.
import {
  LifeFigure,
  LifeRoot,
  LifeStage,
  LifeTimeline,
  LifeTransport,
  useLife,
  type LifeCanvasHandle,
} from 'lifecanvas';
import { useEffect, useRef, useState } from 'react';

const SETTLES_AT = 1103;

export function Paintable() {
  const life = useRef<LifeCanvasHandle>(null);
  const [cell, setCell] = useState<{ state: number } | null>(null);
  return (
    <figure id="paintable">
      <LifeFigure
        ref={life}
        className="frame"
        style={{ height: 300 }}
        theme="light"
        interactive="paint"
        pattern="3o!"
        view={{ x: 1, y: 0, zoom: 22 }}
        speed={5}
        onCellHover={setCell}
      />
      <figcaption className="line">
        <span className="wide">
          Your turn. {cell ? `That cell is ${cell.state ? 'alive' : 'empty'}.` : 'Draw, then press Play.'}
        </span>
        <button type="button" onClick={() => void life.current?.reset()}>
          Start over
        </button>
      </figcaption>
    </figure>
  );
}

export function Slid() {
  const [generation, setGeneration] = useState(0);
  const [shown, setShown] = useState({ generation: 0n, population: 0n });
  return (
    <figure id="slid">
      <LifeFigure
        className="frame"
        style={{ height: 240 }}
        theme="light"
        controls="none"
        interactive="none"
        pattern="bo$2bo$3o!"
        view={{ x: 2.5, y: 2.5, zoom: 26 }}
        annotations={[{ kind: 'box', x: 0, y: 0, width: 3, height: 3, colour: '#a65c00' }]}
        generation={generation}
        onChange={setShown}
      />
      <label className="line">
        Generation {generation}
        <input
          type="range"
          max={12}
          value={generation}
          onChange={({ target }) => setGeneration(target.valueAsNumber)}
        />
      </label>
      <figcaption>
        The box is where it began. At generation {String(shown.generation)} it has {String(shown.population)} cells.
      </figcaption>
    </figure>
  );
}

export function Scrolled() {
  const scroller = useRef<HTMLDivElement>(null);
  const [generation, setGeneration] = useState(0);
  const [shown, setShown] = useState({ generation: 0n, population: 0n });
  useEffect(() => {
    const follow = () => {
      const { top = 0, height = 0 } = scroller.current?.getBoundingClientRect() ?? {};
      const share = Math.min(1, Math.max(0, -top / (height - innerHeight)));
      // Slowly at first, while single cells can still be followed.
      setGeneration(Math.round(SETTLES_AT * share ** 2));
    };
    addEventListener('scroll', follow);
    return () => removeEventListener('scroll', follow);
  }, []);
  return (
    <div ref={scroller} className="scroller">
      <figure id="scrolled">
        <LifeFigure
          className="frame"
          style={{ height: 'min(420px, 60vh)' }}
          theme="light"
          controls="none"
          interactive="none"
          pattern="b2o$2o$bo!"
          view={{ x: 12, y: 0, zoom: 4 }}
          generation={generation}
          onChange={setShown}
        />
        <figcaption>
          Generation {String(shown.generation)}: {String(shown.population)} cells.
        </figcaption>
      </figure>
    </div>
  );
}

function Count() {
  const census = useLife((life) => life.census);
  const [found, setFound] = useState('');
  const count = async () =>
    setFound((await census()).map(({ name, apgcode, count: n }) => `${name ?? apgcode}: ${n}`).join(', '));
  return (
    <figcaption className="line">
      <output className="wide">{found || 'Run it to its end, then see what is left.'}</output>
      <button type="button" onClick={() => void count()}>
        Count
      </button>
    </figcaption>
  );
}

export function Counted() {
  return (
    <figure id="counted">
      <LifeRoot theme="light" pattern={'#C [[ STOP 173 ZOOM 6 GPS 40 Y -2 ]]\n3o$obo$obo!'}>
        <LifeStage className="frame" style={{ height: 280 }} />
        <div className="line">
          <LifeTransport />
          <LifeTimeline className="wide" />
        </div>
        <Count />
      </LifeRoot>
    </figure>
  );
}
