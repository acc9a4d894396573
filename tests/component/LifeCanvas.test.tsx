// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { gzipSync } from 'node:zlib';
import { act, cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Activity, createRef, lazy, Profiler, StrictMode, Suspense } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LifeCanvas, PatternError, type LifeCanvasHandle } from '../../src/index.ts';

const GLIDER = 'bo$2bo$3o!';
const stat = (name, root = document.body) => root.querySelector(`[data-stat="${name}"]`);
const expectStat = (name, text, root?) =>
  waitFor(() => expect(stat(name, root)?.textContent).toBe(text), { timeout: 10_000 });
const button = (name) => screen.getByRole('button', { name });
const slider = (name) => screen.getByRole('slider', { name });

async function show(element) {
  const view = render(element);
  await waitFor(() => expect(stat('population')?.textContent).not.toBe('0'), { timeout: 10_000 });
  return view;
}

/** Replaces animation frames with ones that the test runs, at a refresh rate of its choosing. */
function takeOverFrames() {
  let waiting: FrameRequestCallback[] = [];
  let now = 0;
  vi.stubGlobal('requestAnimationFrame', (callback) => waiting.push(callback));
  return async (count, intervalMs) => {
    for (let i = 0; i < count; i++) {
      await act(async () => {
        const due = waiting;
        waiting = [];
        now += intervalMs;
        for (const callback of due) callback(now);
        for (let turn = 0; turn < 8; turn++) await new Promise((resolve) => setImmediate(resolve));
      });
    }
  };
}

beforeEach(() => localStorage.clear());
afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('it opens paused on a welcome, with the defaults, and needs no mocks', async () => {
  await show(
    <StrictMode>
      <LifeCanvas />
    </StrictMode>,
  );
  expect(button('Play')).toHaveAttribute('aria-pressed', 'false');
  expect(stat('generation')).toHaveTextContent('0');
  expect(
    [slider('Speed'), slider('Cell size'), slider('Density')].map((input) => input.getAttribute('aria-valuetext')),
  ).toEqual(['12 generations per second', '12 pixels per cell', '22 percent alive']);
  expect(screen.getByRole('switch', { name: 'Wrap' })).toBeChecked();
});

test('Step pauses and advances one generation; Clear pauses and resets; Undo brings it back', async () => {
  await show(<LifeCanvas pattern={GLIDER} />);
  await userEvent.click(button('Step'));
  await expectStat('generation', '1');
  await userEvent.click(button('Play'));
  await userEvent.click(button('Step'));
  await userEvent.click(button('Play'));
  await userEvent.click(button('Clear'));
  await expectStat('population', '0');
  expect(stat('generation')).toHaveTextContent(/^0$/);
  expect(button('Play')).toBeVisible();
  await userEvent.click(button('Undo'));
  await expectStat('population', '5');
});

test('React does not render across 100 ticks', async () => {
  const onRender = vi.fn();
  await show(
    <Profiler id="life" onRender={onRender}>
      <LifeCanvas board="classic" speed="max" />
    </Profiler>,
  );
  await userEvent.click(button('Play'));
  expect(onRender).toHaveBeenCalled();
  onRender.mockClear();
  await waitFor(() => expect(Number(stat('generation')?.textContent?.replace(',', ''))).toBeGreaterThan(100), {
    timeout: 20_000,
  });
  await screen.findByText('Period 2 since generation 0');
  expect(onRender).not.toHaveBeenCalled();
});

test.each([30, 144])('the speed is the same at %i frames a second, and a stall is not made up', async (rate) => {
  const runFrames = takeOverFrames();
  const ref = createRef<LifeCanvasHandle>();
  render(<LifeCanvas ref={ref} pattern={GLIDER} speed={20} />);
  await act(() => ref.current?.export());
  fireEvent.click(button('Play'));
  const generation = async () => Number(/Gen=(\d+)/.exec((await ref.current?.export()) ?? '')?.[1]);
  await runFrames(2 * rate + 1, 1000 / rate);
  expect(await generation()).toBe(41);
  await runFrames(1, 60_000);
  expect(await generation()).toBe(45);
});

test('settings are stored under the key, and come back', async () => {
  const { unmount } = await show(<LifeCanvas storageKey="lifecanvas" />);
  fireEvent.change(slider('Speed'), { target: { value: '61' } });
  await userEvent.click(screen.getByRole('radio', { name: 'Amber' }));
  await userEvent.click(screen.getByRole('switch', { name: 'Grid' }));
  expect(JSON.parse(localStorage.getItem('lifecanvas.settings.v1') ?? '')).toMatchObject({
    version: 2,
    speed: 61,
    accent: 'amber',
    grid: false,
  });
  unmount();
  await show(<LifeCanvas storageKey="lifecanvas" />);
  expect(screen.getByText('Max')).toBeVisible();
  expect(screen.getByRole('radio', { name: 'Amber' })).toBeChecked();
});

test.each(['{', 'null', '[]', '7', '{"speed":999,"cellSize":"8","density":-1,"accent":"<b>","wrap":0}'])(
  'stored settings of %s give the defaults',
  async (junk) => {
    localStorage.setItem('mine.settings.v1', junk);
    await show(<LifeCanvas storageKey="mine" />);
    expect(
      [slider('Speed'), slider('Cell size'), slider('Density')].map((input) => (input as HTMLInputElement).value),
    ).toEqual(['12', '12', '22']);
    expect(screen.getByRole('radio', { name: 'Mint' })).toBeChecked();
  },
);

test('undoing Wrap restores the setting too', async () => {
  await show(<LifeCanvas storageKey="mine" />);
  const stored = () => JSON.parse(localStorage.getItem('mine.settings.v1') ?? '{}').wrap;
  await userEvent.click(screen.getByRole('switch', { name: 'Wrap' }));
  await waitFor(() => expect(button('Undo')).toBeEnabled());
  expect(stored()).toBe(false);
  await userEvent.click(button('Undo'));
  await waitFor(() => expect(stored()).toBe(true));
});

test('Escape leaves a text field for the canvas', async () => {
  await show(<LifeCanvas />);
  act(() => screen.getByRole('application').focus());
  await userEvent.keyboard('j');
  expect(screen.getByLabelText('Go to generation')).toHaveFocus();
  await userEvent.keyboard('{Escape}s');
  await expectStat('generation', '1');
});

test.each(['Clear', 'Randomize'])('Space plays after a click on %s, and presses it after a Tab', async (name) => {
  await show(<LifeCanvas pattern={GLIDER} />);
  await userEvent.click(button(name));
  await userEvent.keyboard(' ');
  await screen.findByRole('button', { name: 'Pause' });
  await userEvent.keyboard(' ');
  const presses = vi.fn();
  button(name).addEventListener('click', presses);
  await userEvent.tab();
  await userEvent.tab({ shift: true });
  await userEvent.keyboard(' ');
  expect(presses).toHaveBeenCalledOnce();
  expect(button('Play')).toBeVisible();
});

test('letters typed in a picker are no shortcuts', async () => {
  const ref = createRef<LifeCanvasHandle>();
  await show(<LifeCanvas ref={ref} pattern={GLIDER} />);
  const before = await ref.current?.export();
  act(() => screen.getByRole('combobox', { name: 'Pattern' }).focus());
  await userEvent.keyboard('csr');
  expect(await ref.current?.export()).toBe(before);
});

test('R turns a stamp while its picker has the focus', async () => {
  await show(<LifeCanvas pattern="o!" />);
  const picker = screen.getByRole('combobox', { name: 'Pattern' });
  await userEvent.click(button('Clear'));
  act(() => picker.focus());
  fireEvent.change(picker, { target: { value: 'Blinker' } });
  await userEvent.keyboard('r');
  await userEvent.click(button('Stamp at center'));
  await expectStat('dimensions', '1 × 3');
});

test('a side of the box that is too long to show is marked as rounded', async () => {
  await show(<LifeCanvas pattern="o1234566bo!" />);
  await expectStat('dimensions', '≈1.2M × 1');
});

test.each([
  ['full', ['s', 'c', 'l']],
  ['compact', ['s']],
  ['none', []],
])('with %s controls, the keys of the others are left to the host', async (controls, taken) => {
  const ref = createRef<LifeCanvasHandle>();
  render(<LifeCanvas ref={ref} pattern={GLIDER} controls={controls} />);
  await act(() => ref.current?.export());
  const canvas = screen.getByRole('application');
  expect(['s', 'c', 'l'].filter((key) => !fireEvent.keyDown(canvas, { key }))).toEqual(taken);
});

test('the rule field follows the board, even after something was typed in it', async () => {
  await show(<LifeCanvas pattern={GLIDER} />);
  await userEvent.click(button("Rule: Conway's Life"));
  const field = await screen.findByLabelText('Rule string', {}, { timeout: 10_000 });
  await userEvent.click(button(/^HighLife/));
  await waitFor(() => expect(field).toHaveValue('B36/S23'));
  await userEvent.type(field, '?{Enter}');
  await waitFor(() => expect(field).toBeInvalid());
  await userEvent.click(button('Undo'));
  await waitFor(() => expect(field).toHaveValue('B3/S23'));
  expect(field).toBeValid();
});

test('what is typed in the rule field outlasts an earlier rule that was still being applied', async () => {
  await show(<LifeCanvas pattern={GLIDER} />);
  await userEvent.click(button("Rule: Conway's Life"));
  const field = await screen.findByLabelText('Rule string', {}, { timeout: 10_000 });
  fireEvent.change(field, { target: { value: 'B36/S23' } });
  fireEvent.submit(field);
  fireEvent.change(field, { target: { value: 'B38/S23' } });
  await screen.findAllByText('Rule: HighLife');
  expect(field).toHaveValue('B38/S23');
});

test("a host's worker from another release is named in the console, and the board runs without it", async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const worker = Object.assign(new EventTarget(), { terminate: vi.fn() });
  const createWorker = () => {
    setTimeout(() => worker.dispatchEvent(new MessageEvent('message', { data: { type: 'ready' } })));
    return worker;
  };
  await show(<LifeCanvas board="classic" createWorker={createWorker} />);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('another release'));
  expect(worker.terminate).toHaveBeenCalled();
  await expectStat('population', '3');
});

test('the ref steps, loads and exports, and the callbacks follow', async () => {
  const ref = createRef<LifeCanvasHandle>();
  const [onChange, onPlayingChange] = [vi.fn(), vi.fn()];
  render(
    <StrictMode>
      <LifeCanvas ref={ref} pattern={GLIDER} rule="HighLife" controls="none" {...{ onChange, onPlayingChange }} />
    </StrictMode>,
  );
  expect(screen.queryByRole('button')).toBeNull();
  await act(() => ref.current?.step(4));
  expect(await ref.current?.export()).toBe(`#CXRLE Pos=1,1 Gen=4\nx = 3, y = 3, rule = B36/S23\n${GLIDER}\n`);
  await waitFor(() =>
    expect(onChange).toHaveBeenLastCalledWith({ generation: 4n, population: 5n, rule: 'B36/S23', playing: false }),
  );

  await expect(ref.current?.load('not a pattern')).rejects.toBeInstanceOf(PatternError);
  await act(() => ref.current?.load('xs4_33'));
  expect(await ref.current?.export('cells')).toBe('OO\nOO\n');
  await act(async () => ref.current?.play());
  await act(async () => ref.current?.pause());
  expect(onPlayingChange.mock.calls).toEqual([[true], [false]]);
});

test('calls on the ref take effect in order, without being awaited', async () => {
  const ref = createRef<LifeCanvasHandle>();
  render(<LifeCanvas ref={ref} />);
  const slow = gzipSync(`x = 0, y = 0\n${'ob'.repeat(500)}!`);
  await act(async () => {
    const loads = [ref.current?.load(slow), ref.current?.load('xs4_33')];
    ref.current?.play();
    expect(await ref.current?.export('cells')).toBe('OO\nOO\n');
    for (const load of loads) await load;
  });
  expect(button('Pause')).toBeVisible();
  await expectStat('population', '4');
});

test("the board and its history outlast a host's Suspense", async () => {
  const ref = createRef<LifeCanvasHandle>();
  let arrive;
  const Sibling = lazy(() => new Promise<{ default: () => string }>((resolve) => (arrive = resolve)));
  const page = (sibling) => (
    <Suspense fallback="Loading">
      <LifeCanvas ref={ref} pattern={GLIDER} />
      {sibling}
    </Suspense>
  );
  const { rerender } = await show(page(null));
  await act(() => ref.current?.step(4));
  rerender(page(<Sibling />));
  await screen.findByText('Loading');
  await act(async () => arrive({ default: () => 'Here' }));
  await screen.findByText('Here');
  expect(await ref.current?.export()).toContain('Gen=4');
  await userEvent.click(button('Undo'));
  await expectStat('generation', '0');
});

test("the board outlasts a host's Activity, with no storage", async () => {
  const ref = createRef<LifeCanvasHandle>();
  const page = (mode) => (
    <Activity mode={mode}>
      <LifeCanvas ref={ref} pattern={GLIDER} />
    </Activity>
  );
  const { rerender } = await show(page('visible'));
  await act(() => ref.current?.step(4));
  await act(() => ref.current?.export());
  rerender(page('hidden'));
  rerender(page('visible'));
  expect(await act(() => ref.current?.export())).toContain('Gen=4');
});

test('a pattern wider than a Fit board is shown whole', async () => {
  await show(<LifeCanvas pattern="70o!" board="fit" />);
  await expectStat('population', '70');
});

test('a pattern goes on the board that is asked for, and autoplay runs it', async () => {
  await show(<LifeCanvas pattern={GLIDER} board="classic" controls="compact" autoplay />);
  expect(stat('dimensions')).toHaveTextContent('60 × 40');
  await waitFor(() => expect(stat('generation')).not.toHaveTextContent(/^0$/));
  expect(button('Pause')).toBeVisible();
  expect(screen.queryByRole('slider', { name: 'Density' })).toBeNull();
});

test('a bad pattern is reported, and the app still opens', async () => {
  const onError = vi.fn();
  await show(<LifeCanvas pattern={'x = 1, y = 1, rule = B4/S345L\no!'} onError={onError} />);
  expect(await screen.findByRole('alert')).toHaveTextContent('triangular');
  expect(onError).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ message: expect.stringContaining('triangular') }),
  );
});

test('keys reach only the instance that has the focus', async () => {
  await show(
    <>
      {['a', 'b'].map((id) => (
        <div key={id} data-testid={id}>
          <LifeCanvas pattern={GLIDER} />
        </div>
      ))}
    </>,
  );
  const [a, b] = ['a', 'b'].map((id) => screen.getByTestId(id));
  await expectStat('population', '5', b);
  await userEvent.keyboard('c');
  act(() => within(b).getByRole('application').focus());
  await userEvent.keyboard('s');
  await expectStat('generation', '1', b);
  expect([stat('generation', a)?.textContent, stat('population', a)?.textContent]).toEqual(['0', '5']);
});

test('an error in rendering stays inside, and the board survives it', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await show(
    <>
      <h1>Host</h1>
      <LifeCanvas pattern={GLIDER} />
    </>,
  );
  let hasFailed = false;
  vi.spyOn(MutationObserver.prototype, 'observe').mockImplementation((target) => {
    if (target instanceof HTMLDialogElement && !hasFailed && (hasFailed = true)) throw new Error('No dialogs');
  });
  await userEvent.click(button('Library'));
  expect(await screen.findByRole('alert', {}, { timeout: 10_000 })).toHaveTextContent('No dialogs');
  expect(screen.getByText('Host')).toBeVisible();
  await userEvent.click(button('Try again'));
  await expectStat('population', '5');
});

test('a collection that the host offers is fetched when it is asked for, and its patterns can be watched', async () => {
  const ships = '5, B3/S23, 1, 1, 4, bo$2bo$3o!\n4, B2/S, 1, 0, 1, b2o$o2bo!\n';
  const fetchFile = vi.fn(async (url) =>
    url === '/ships.sss' ? new Response(ships) : new Response('', { status: 404 }),
  );
  vi.stubGlobal('fetch', fetchFile);
  const collections = [
    { name: 'Ships', url: '/ships.sss', about: '<b>Two</b> of them' },
    { name: 'Lost', url: '/lost.zip' },
  ];
  await show(<LifeCanvas pattern="3o!" collections={collections} />);
  const press = async (name) => fireEvent.click(await screen.findByRole('button', { name }, { timeout: 10_000 }));
  await press('Library');
  await press('Ships');
  expect(screen.getByText('<b>Two</b> of them')).toBeVisible();
  expect(fetchFile).not.toHaveBeenCalled();
  await press('Lost');
  await press('Get Lost');
  expect(await screen.findByRole('alert')).toHaveTextContent('Lost could not be fetched. The server answered 404');
  await press('Ships');
  await press('Get Ships');
  await press('Watch (1, 0)c/1');
  await expectStat('population', '4');
});

test('in a host, Learn takes the studio’s place, leaves the address and the board alone, and goes with the controls', async () => {
  const life = createRef<LifeCanvasHandle>();
  const studio = (controls) => (
    <StrictMode>
      <LifeCanvas ref={life} pattern={GLIDER} storageKey="host" controls={controls} />
    </StrictMode>
  );
  const view = await show(studio('full'));
  const before = await life.current.export();
  const press = async (name) => fireEvent.click(await screen.findByRole('button', { name }, { timeout: 10_000 }));
  await press('Learn');
  await press(/Who will stay alive/);
  await press('It dies');
  await press('Watch');
  expect(await screen.findByText(/^Both cells died/, {}, { timeout: 10_000 })).toBeVisible();
  expect([location.hash, await life.current.export()]).toEqual(['', before]);

  view.rerender(studio('compact'));
  await expectStat('population', '5');
  view.rerender(studio('full'));
  expect(button('Randomize')).toBeVisible();
});

test("a script's MAXGRIDSIZE is told of in the notes, with no notice", async () => {
  await show(<LifeCanvas pattern={`#C Hello [[ MAXGRIDSIZE 9 ]]\n${GLIDER}`} />);
  expect(await screen.findByRole('note')).toHaveTextContent(/^Hello In LifeViewer.*MAXGRIDSIZE/);
  expect(screen.queryByRole('alert')).toBeNull();
});
