import { LifeFigure, type LifeFigureProps } from 'lifecanvas';
import { Counted, Paintable, Scrolled, Slid } from './Driven.tsx';

const GUN = '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';
const TRACKED = `#C [[ AUTOSTART GPS 6 ZOOM 20 TRACK -1/2 0 LABEL 2 -2 20 FIXED "2 cells in 4 generations" ]]
bo2bo$o$o3bo$4o!`;

interface Props extends LifeFigureProps {
  caption: string;
  id?: string;
  height?: number;
}

function Figure({ caption, id, height = 260, ...props }: Props) {
  return (
    <figure id={id}>
      <LifeFigure className="frame" style={{ height }} theme="light" {...props} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

const Small = (props: Props) => (
  <Figure height={130} controls="none" interactive="none" speed={2} autoplay {...props} />
);

export function Article() {
  return (
    <main>
      <h1>Three rules, and things that walk</h1>
      <p>
        Nobody told the shapes below how to move. They are squares on a grid, each switched on or off by counting its
        neighbours.
      </p>
      <Figure
        id="gun"
        pattern={GUN}
        autoplay
        speed={15}
        loop={120}
        height={320}
        view={{ x: 18, y: 9, zoom: 9 }}
        annotations={[
          { kind: 'label', x: 9, y: 17, text: 'One every 30 generations' },
          { kind: 'arrow', from: { x: 15, y: 15 }, to: { x: 22, y: 12 } },
        ]}
        caption="A gun, and the gliders that it fires."
      />

      <h2>Counting to three</h2>
      <p>A cell's neighbours are the eight squares that touch it, corners included.</p>
      <Figure
        id="neighbours"
        pattern="o!"
        controls="none"
        interactive="none"
        height={180}
        view={{ x: 0, y: -0.5, zoom: 30 }}
        annotations={[
          { kind: 'box', x: -1, y: -1, width: 3, height: 3 },
          { kind: 'label', x: 0, y: -2.3, text: 'Eight neighbours' },
        ]}
        caption="One live cell, with nobody beside it."
      />
      <p>
        A live cell with fewer than two live neighbours dies, and so does one with more than three. An empty square with
        exactly three comes alive. Every cell takes its turn at the same moment.
      </p>
      <div className="row">
        <Small pattern="2o!" loop={2} speed={1} caption="Too few: both die." />
        <Small pattern="bo$3o$bo!" loop={2} speed={1} caption="Too many: the middle dies." />
        <Small pattern="2o$o!" loop={2} speed={1} caption="Three: a birth." />
      </div>
      <Paintable />

      <h2>Shapes that last</h2>
      <p>Most scribbles boil for a while and then settle. Some of what is left never changes again.</p>
      <div className="row">
        <Small pattern="xs4_33" autoplay={false} caption="Block" />
        <Small pattern="xs6_696" autoplay={false} caption="Beehive" />
        <Small pattern="xs7_2596" autoplay={false} caption="Loaf" />
      </div>
      <p>Others change, but keep coming back to where they were.</p>
      <div className="row">
        <Small pattern="xp2_7" caption="Blinker" />
        <Small pattern="xp2_7e" caption="Toad" />
        <Small pattern="xp3_co9nas0san9oczgoldlo0oldlogz1047210127401" view={{ zoom: 6 }} caption="Pulsar" />
      </div>

      <h2>Shapes that travel</h2>
      <p>A glider comes back too, after four generations, but one square further on. Slide through it.</p>
      <Slid />
      <p>A lightweight spaceship is twice as fast. Here the camera keeps up with it, so watch the grid.</p>
      <Figure id="tracked" pattern={TRACKED} caption="A lightweight spaceship." />
      <p>When travellers meet, they can build. That is how most large machines in Life are put together.</p>
      <Figure
        pattern="bo12bo$2bo10bo$3o10b3o!"
        autoplay
        speed={8}
        loop={48}
        view={{ x: 7.5, y: 4, zoom: 14 }}
        caption="Two gliders meet head to head."
      />

      <h2>Small starts, long stories</h2>
      <p>These seven cells look like any others, and yet after 130 generations nothing at all is left.</p>
      <Figure pattern={'#C [[ STOP 130 GPS 20 ZOOM 7 X 3 Y 5 ]]\n6bo$2o$bo3b3o!'} caption="Diehard." />
      <p>These seven leave a tidy heap.</p>
      <Counted />
      <p>An acorn grows so far that the view has to back away from it.</p>
      <Figure pattern="bo$3bo$2o2b3o!" view="follow" speed={30} loop={600} caption="An acorn, for 600 generations." />
      <p>And five cells are enough to keep going for 1,103 generations. Keep scrolling.</p>
      <Scrolled />

      <h2>Change one number</h2>
      <p>Let six neighbours cause a birth as well, and twelve cells start to copy themselves.</p>
      <Figure
        id="highlife"
        pattern="2b3o$bo2bo$o3bo$o2bo$3o!"
        rule="B36/S23"
        autoplay
        loop={96}
        view={{ zoom: 6 }}
        caption="The replicator of HighLife."
      />
    </main>
  );
}
