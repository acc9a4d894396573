import { LifeCanvas, type LifeCanvasHandle } from 'lifecanvas';
import 'lifecanvas/styles.css';
import { useRef, useState, type CSSProperties } from 'react';

const ORANGE = { '--lifecanvas-accent': '#ff8800' } as CSSProperties;

export default function Lesson() {
  const figure = useRef<LifeCanvasHandle>(null);
  const [generation, setGeneration] = useState(0n);
  return (
    <main>
      <section id="figure" style={{ width: 420, height: 300, ...ORANGE }}>
        <LifeCanvas
          ref={figure}
          pattern="bo$2bo$3o!"
          controls="compact"
          onChange={(state) => setGeneration(state.generation)}
        />
      </section>
      <button type="button" onClick={() => void figure.current?.step(4)}>
        Four more
      </button>
      <output id="generation">{String(generation)}</output>
      <section id="studio" style={{ width: 1000, height: 600, marginBottom: 3000 }}>
        <LifeCanvas />
      </section>
    </main>
  );
}
