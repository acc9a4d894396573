// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef, StrictMode, useState } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import {
  LifeCanvas,
  LifeFigure,
  LifeRoot,
  LifeStage,
  LifeStats,
  LifeTimeline,
  LifeTransport,
  useLife,
  type LifeCanvasHandle,
} from '../../src/index.ts';
import { ROUND_TRIP_MS } from '../../src/route/reported-values.ts';

const GLIDER = 'bo$2bo$3o!';
const until = (check) => waitFor(check, { timeout: 10_000, interval: 10 });
const stat = (name, root = document.body) => root.querySelector(`[data-stat="${name}"]`)?.textContent;
const expectStat = (name, text, root?) => until(() => expect(stat(name, root)).toBe(text));
const button = (name) => screen.getByRole('button', { name });
const places = (cells) => cells.map(({ x, y }) => `${x},${y}`).join(' ');

afterEach(() => {
  cleanup();
  localStorage.clear();
  sessionStorage.clear();
});

test('`playing` is obeyed, a press only asks for a change, and what the host did is not told back', async () => {
  const onPlayingChange = vi.fn();
  const figure = (playing) => (
    <LifeFigure pattern={`#C [[ AUTOSTART ]]\n${GLIDER}`} speed={60} {...{ playing, onPlayingChange }} />
  );
  const { rerender } = render(figure(false), { wrapper: StrictMode });
  await expectStat('population', '5');
  await userEvent.click(button('Play'));
  await until(() => expect([onPlayingChange.mock.calls, button('Play').tagName]).toEqual([[[true]], 'BUTTON']));
  expect(stat('generation')).toBe('0');
  rerender(figure(true));
  await until(() => expect(Number(stat('generation'))).toBeGreaterThan(2));
  rerender(figure(false));
  expect([onPlayingChange.mock.calls, button('Play').tagName]).toEqual([[[true]], 'BUTTON']);
});

test('`generation` goes both ways, the last of many counts, and a step that the host ignores is taken back', async () => {
  const [ref, onGenerationChange] = [createRef<LifeCanvasHandle>(), vi.fn()];
  const figure = (generation) => <LifeFigure ref={ref} pattern={GLIDER} {...{ generation, onGenerationChange }} />;
  const { rerender } = render(figure(40), { wrapper: StrictMode });
  await expectStat('generation', '40');
  for (const generation of [400, 7.5, -3, 12n, 8]) rerender(figure(generation));
  await expectStat('generation', '8');
  expect(places(await ref.current.getCells())).toBe('3,2 4,3 2,4 3,4 4,4');
  expect(onGenerationChange).not.toHaveBeenCalled();
  await userEvent.click(button('Step'));
  await until(() => expect([onGenerationChange.mock.calls, stat('generation')]).toEqual([[[9n]], '8']));
});

test('a host that keeps the generation lets a run go on, and can move it meanwhile', async () => {
  const shown = [];
  function Host() {
    const [generation, setGeneration] = useState(0n);
    return (
      <>
        <LifeFigure
          pattern={GLIDER}
          autoplay
          speed={60}
          generation={generation}
          onGenerationChange={(now) => (shown.push(now), setGeneration(now))}
        />
        <button onClick={() => setGeneration(500n)}>Skip</button>
      </>
    );
  }
  render(<Host />);
  await until(() => expect(shown.length).toBeGreaterThan(4));
  await userEvent.click(button('Skip'));
  await until(() => expect(shown.at(-1)).toBeGreaterThan(503n));
  expect(shown).toEqual([...new Set(shown)].sort((a, b) => Number(a - b)));
});

test('`cells` is opened again when it changes, at the generation asked for, and a bad one leaves the board', async () => {
  const onError = vi.fn();
  const figure = (cells) => <LifeFigure cells={cells} generation={1} rule="B36/S23" onError={onError} />;
  const { rerender } = render(figure('3o!'));
  await expectStat('population', '3');
  rerender(figure('2o$o!'));
  await expectStat('population', '4');
  rerender(figure('not a pattern'));
  await until(() => expect(onError).toHaveBeenCalledOnce());
  expect([stat('population'), stat('generation')]).toEqual(['4', '1']);
  rerender(figure(''));
  await expectStat('population', '0');
});

test('an edit is told as RLE, and is not opened again when it comes back', async () => {
  const ref = createRef<LifeCanvasHandle>();
  function Host() {
    const [cells, setCells] = useState('3o!');
    return (
      <>
        <LifeCanvas ref={ref} cells={cells} onCellsChange={setCells} />
        <output>{cells}</output>
      </>
    );
  }
  render(<Host />);
  await expectStat('population', '3');
  expect(document.querySelector('body > div > output')).toHaveTextContent(/^3o!$/);
  await act(() => ref.current.setCells([{ x: 3, y: 0 }]));
  await screen.findByText(/4o!/);
  await userEvent.click(button('Undo'));
  await screen.findByText(/rule.* 3o!/);
});

test('the ref reads and sets cells, counts objects and resets', async () => {
  const ref = createRef<LifeCanvasHandle>();
  render(<LifeFigure ref={ref} pattern="2o$2o!" controls="none" />);
  const life = ref.current;
  await act(async () => {
    void life.setCells([...[9, 10, 11, 12].map((x) => ({ x, y: -5 })), { x: 12, y: -5, state: 0 }]);
    expect((await life.census()).map(({ name }) => name)).toEqual(['blinker', 'block']);
    await expect(
      life.setCells([
        { x: 5, y: 5 },
        { x: 0, y: 0, state: 2 },
      ]),
    ).rejects.toThrow('no cell state 2');
    await expect(life.step(1.5)).rejects.toThrow('step takes whole numbers, not 1.5');
    await expect(life.load(null)).rejects.toThrow('load takes a string or a Uint8Array');
    await expect(life.setCells([{ x: 0.5, y: 5 }])).rejects.toThrow('whole numbers, not 0.5');
    await life.step();
    expect(await life.getCells({ x: 1, y: -4, width: 20, height: 20 })).toEqual([
      { x: 10, y: -4, state: 1 },
      { x: 1, y: 0, state: 1 },
      { x: 1, y: 1, state: 1 },
    ]);
    void life.reset();
    expect(await life.export()).toBe('#CXRLE Pos=0,0\nx = 2, y = 2, rule = B3/S23\n2o$2o!\n');
  });
});

test('a figure that does not paint tells of cells by keyboard, and `view` and `fit` move it', async () => {
  const [ref, onCellClick, onCellHover] = [createRef<LifeCanvasHandle>(), vi.fn(), vi.fn()];
  const figure = (view) => <LifeFigure ref={ref} pattern="3o!" {...{ view, onCellClick, onCellHover }} />;
  const { rerender } = render(figure({ x: 50, y: 7, zoom: 20 }));
  await expectStat('population', '3');
  const clickMiddle = async () => {
    onCellClick.mockClear();
    act(() => screen.getByRole('application').focus());
    await userEvent.keyboard('{Enter}');
    await until(() => expect(screen.getByText(/Arrows move/)).toBeInTheDocument());
    await userEvent.keyboard('{Enter}{Escape}');
    return onCellClick.mock.calls;
  };
  expect(await clickMiddle()).toEqual([[{ x: 50, y: 7, state: 0 }]]);
  rerender(figure({ x: -9, y: 7, zoom: 20 }));
  expect(await clickMiddle()).toEqual([[{ x: -9, y: 7, state: 0 }]]);
  await act(() => ref.current.fit());
  expect(await clickMiddle()).toEqual([[{ x: 1, y: 0, state: 1 }]]);
  expect(stat('population')).toBe('3');
});

test('`loop` holds a run, and `annotations` and a script are read out as text', async () => {
  const shown = [];
  const label = { kind: 'label', x: 4, y: 5, text: '<b>Mine</b>' } as const;
  const pattern = `#N Walker\n#C It walks. [[ ARROW 0 0 2 2 8 ]]\n${GLIDER}`;
  render(
    <LifeFigure
      pattern={pattern}
      interactive="none"
      theme="light"
      autoplay
      speed={60}
      loop={3}
      annotations={[label]}
      onGenerationChange={(now) => shown.push(now)}
    />,
  );
  await until(() => expect(shown.length).toBeGreaterThan(7));
  expect(new Set(shown)).toEqual(new Set([0n, 1n, 2n]));
  expect(screen.getByRole('img')).toHaveAccessibleDescription(
    /Walker It walks\. It starts again after 3 generations\. Arrow from x 0, y 0 to x 2, y 2 Label at x 4, y 5: <b>Mine<\/b>$/,
  );
  expect(document.querySelector('.lifecanvas')).toHaveAttribute('data-theme', 'light');
});

test('parts share their root, and a hook renders only for what it selects', async () => {
  const renders = vi.fn();
  function Own() {
    const { generation, step } = useLife();
    return <button onClick={() => void step(4)}>At {String(generation)}</button>;
  }
  function Rule() {
    renders(useLife(({ rule }) => rule));
    return null;
  }
  render(
    <LifeRoot pattern={GLIDER}>
      <LifeStats />
      <LifeStage />
      <LifeTransport />
      <LifeTimeline />
      <Own />
      <Rule />
    </LifeRoot>,
  );
  await expectStat('population', '5');
  await userEvent.click(button('At 0'));
  await expectStat('generation', '4');
  await userEvent.click(button('Step'));
  await screen.findByText('At 5');
  fireEvent.input(screen.getByRole('slider', { name: 'Timeline' }), { target: { value: '2' } });
  await screen.findByText('At 2');
  expect([renders.mock.calls, button('At 2').closest('.lifecanvas')]).toEqual([[['B3/S23']], null]);
});

test('two instances with one key keep their own boards, and each other’s settings', async () => {
  const refs = [createRef<LifeCanvasHandle>(), createRef<LifeCanvasHandle>()];
  const page = (key) => (
    <StrictMode key={key}>
      {refs.map((ref, i) => (
        <div key={i} data-testid={i}>
          <LifeCanvas ref={ref} storageKey="one" pattern="2o$2o!" />
        </div>
      ))}
    </StrictMode>
  );
  const { rerender } = render(page('first'));
  for (const [i, ref] of refs.entries()) await act(() => ref.current.setCells([{ x: 10 + i, y: 9 }]));
  fireEvent.change(within(screen.getByTestId(0)).getByRole('slider', { name: 'Speed' }), { target: { value: '30' } });
  fireEvent.change(within(screen.getByTestId(1)).getByRole('slider', { name: 'Density' }), { target: { value: '50' } });
  rerender(page('again'));
  const last = async ({ current }) => places((await act(() => current.getCells())).slice(4));
  expect([await last(refs[0]), await last(refs[1])]).toEqual(['10,9', '11,9']);
  expect(JSON.parse(localStorage.getItem('one.settings.v1'))).toMatchObject({ speed: 30, density: 50 });
});

test('a drawing that the host has kept comes back in its place, and calls on the ref wait for it', async () => {
  const [ref, saved] = [createRef<LifeCanvasHandle>(), []];
  const figure = (cells) => (
    <LifeFigure ref={ref} board="classic" cells={cells} playing={null} onCellsChange={(text) => saved.push(text)} />
  );
  const { rerender } = render(figure(null));
  await act(() => ref.current.setCells([{ x: 2, y: 2 }]));
  await until(() => expect(saved).toHaveLength(1));
  await act(() => ref.current.step());
  await new Promise((resolve) => setTimeout(resolve, ROUND_TRIP_MS + 20));
  rerender(figure(saved[0]));
  void ref.current.setCells([{ x: 9, y: 9 }]);
  expect(places(await act(() => ref.current.getCells()))).toBe('2,2 9,9');
});

test('cells are read after the steps before them, unless a pause cuts those short', async () => {
  const ref = createRef<LifeCanvasHandle>();
  render(<LifeFigure ref={ref} pattern="b2o$2o$bo!" />);
  const life = ref.current;
  await act(async () => {
    for (const generations of [1000, 103]) void life.step(generations);
    expect(await life.getCells()).toHaveLength(116);
    await life.load('x = 2, y = 2, rule = B2/S\n2o$2o!');
    const [stepped, read] = [life.step(1e9), life.getCells({ x: 500, y: 500, width: 1, height: 1 })];
    life.pause();
    expect([await read, await stepped]).toEqual([[], undefined]);
  });
});

test('a jump that would take for ever gives way to newer props', async () => {
  const { rerender } = render(<LifeFigure cells={'x = 2, y = 2, rule = B2/S\n2o$2o!'} generation={1e9} />);
  await screen.findByText(/Going to generation/, {}, { timeout: 10_000 });
  rerender(<LifeFigure cells={GLIDER} generation={2} />);
  await until(() => expect([stat('generation'), stat('population')]).toEqual(['2', '5']));
});

test('a malformed mark is named once and left out, and the figure runs', async () => {
  const onError = vi.fn();
  const marks = [false, { kind: 'label', x: NaN, y: 0, text: 'Lost' }, { kind: 'label', x: 1, y: 0, text: 'Kept' }];
  render(<LifeFigure pattern={GLIDER} annotations={marks} onError={onError} generation="3" />);
  await expectStat('generation', '3');
  expect(await screen.findByRole('list')).toHaveTextContent(/^Label at x 1, y 0: Kept$/);
  expect(onError.mock.calls).toEqual([
    [expect.objectContaining({ message: expect.stringMatching(/^annotations\[1\].* its x\./) })],
  ]);
});
