// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef, StrictMode, useState } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { learn, share } from '../../src/features.ts';
import { LifeCanvas, LifeStudio } from '../../src/index.ts';

const SLOW = { timeout: 10_000 };
const expectStat = (name, text) =>
  waitFor(() => expect(document.querySelector(`[data-stat="${name}"]`)?.textContent).toBe(text), SLOW);
const click = async (name) => userEvent.click(await screen.findByRole('button', { name }, SLOW));

/** A host with a history of its own. A slow one shows each navigation late, and a forgetful one drops the state. */
function showRouter({ hash = '', search = '', delayMs = 0, keepsState = true, ...props } = {}) {
  const router = { entries: [{ search, hash }], at: 0, life: createRef(), navigations: 0 };
  function Host() {
    const [location, setLocation] = useState(router.entries[0]);
    router.go = (by) => act(() => setLocation(router.entries[(router.at += by)]));
    function onNavigate(to, { replace, state }) {
      const entry = { ...to, state: keepsState ? state : undefined };
      router.navigations++;
      if (replace) router.entries[router.at] = entry;
      else router.entries.splice(++router.at, Infinity, entry);
      setTimeout(() => setLocation(entry), delayMs);
    }
    return <LifeCanvas ref={router.life} {...{ location, onNavigate }} {...props} />;
  }
  render(<Host />, { wrapper: StrictMode });
  return router;
}

async function linkToGlider(props) {
  showRouter({ pattern: 'bo$2bo$3o!', ...props });
  await expectStat('population', '5');
  await click('Share');
  const { value } = await screen.findByLabelText('Link', { selector: 'input' }, SLOW);
  cleanup();
  return value;
}

afterEach(cleanup);

test('without a location it has no Share, and Learn leaves the address alone', async () => {
  const changes = [vi.spyOn(history, 'pushState'), vi.spyOn(history, 'replaceState')];
  render(<LifeCanvas />);
  await click('Learn');
  await click('Back to my board');
  expect(screen.queryByRole('button', { name: 'Share' })).toBeNull();
  expect([location.hash, ...changes.map((spy) => spy.mock.calls.length)]).toEqual(['', 0, 0]);
  vi.restoreAllMocks();
});

test.each([
  ['/school/life', 'http://localhost:3000/school/life#life='],
  ['#/life', 'http://localhost:3000/#/life#life='],
  ['https://example.org/life?class=7', 'https://example.org/life?class=7#life='],
])('with the linkBase %s, a link begins with %s', async (linkBase, start) => {
  expect((await linkToGlider({ linkBase })).slice(0, start.length)).toBe(start);
});

test.each([
  ['a quick router', {}],
  ['a slow router', { delayMs: 150 }],
  ['a router that drops the state', { keepsState: false }],
])('under %s, Learn and Back keep the work done on a linked board', async (_, kind) => {
  const { hash } = new URL(await linkToGlider());
  const router = showRouter({ hash, search: '?class=7', pattern: '3o!', ...kind });
  await expectStat('population', '5');
  await act(() => router.life.current.setCells([{ x: 20, y: 20 }]));
  await click('Learn');
  await screen.findByRole('button', { name: 'Start the first lesson' }, SLOW);
  await act(() => new Promise((done) => setTimeout(done, 200)));
  // With nothing stored, the link must stay in the address, or a reload would lose the board.
  expect(router.entries.map((entry) => entry.search + entry.hash)).toEqual([`?class=7${hash}`, '?class=7#learn']);
  router.go(-1);
  await screen.findByRole('button', { name: 'Learn' }, SLOW);
  await act(() => new Promise((done) => setTimeout(done, 200)));
  await expectStat('population', '6');
  expect(router.navigations).toBeLessThanOrEqual(3);
});

test('?view=figure shows the link as a figure, with a way into the studio', async () => {
  const { hash } = new URL(await linkToGlider());
  showRouter({ hash, search: '?view=figure', pattern: '3o!', linkBase: '/life' });
  await expectStat('population', '5');
  expect(screen.getByRole('link', { name: 'Open in LifeCanvas' }).href).toBe(`http://localhost:3000/life${hash}`);
  expect([screen.queryByRole('button', { name: 'Randomize' }), screen.queryByRole('main')]).toEqual([null, null]);
});

test('?create opens the greeting panel once, and ?board= chooses the board', async () => {
  const router = showRouter({ search: '?create&board=classic' });
  await screen.findByLabelText('Your word', {}, SLOW);
  await expectStat('dimensions', '60 × 40');
  expect(router.entries.map(({ search }) => search)).toEqual(['?board=classic']);
});

test('a studio that has been unmounted asks for no navigation', async () => {
  const router = showRouter();
  cleanup();
  await new Promise((done) => setTimeout(done, 300));
  expect(router.navigations).toBe(0);
});

test('LifeStudio shows the features that it is given, and no empty menu for the others', async () => {
  const names = () =>
    screen.getAllByRole('button').map((button) => button.getAttribute('aria-label') ?? button.textContent);
  render(<LifeStudio features={[]} pattern="3o!" />);
  await expectStat('population', '3');
  const bare = names();
  expect(bare).toEqual(expect.arrayContaining(['Play', 'Randomize', 'Why', 'Look']));
  expect(bare.filter((name) => /File|Learn|Library|Rule|Help/.test(name))).toEqual([]);
  cleanup();
  render(<LifeStudio features={[learn, share]} location={{ search: '', hash: '' }} />);
  expect(names().filter((name) => !bare.includes(name))).toEqual(['Share', 'File', 'Learn', "Rule: Conway's Life"]);
});

test("a figure's link has the sender's colour", async () => {
  showRouter({ pattern: '3o!' });
  await userEvent.click(screen.getByRole('radio', { name: 'Magenta' }));
  await click('Share');
  await userEvent.click(await screen.findByRole('switch', { name: 'Open as a figure' }, SLOW));
  const { search, hash } = new URL(screen.getByLabelText('Link', { selector: 'input' }).value);
  cleanup();
  showRouter({ search, hash });
  await expectStat('population', '3');
  expect(document.querySelector('.lifecanvas')).toHaveAttribute('data-accent', 'magenta');
});

test("a puzzle's title outlasts its panel", async () => {
  showRouter({ pattern: '3o!' });
  await expectStat('population', '3');
  const openForm = async () => {
    act(() => screen.getByRole('application').focus());
    await userEvent.keyboard('{Control>}a{/Control}');
    await click('Share');
    await click('Make a puzzle');
    return screen.findByLabelText('Title', {}, SLOW);
  };
  await userEvent.type(await openForm(), 'Blink');
  await click('Learn');
  await click('Back to my board');
  expect(await openForm()).toHaveValue('Blink');
});

test('without files, nothing offers to open a file or to cut', async () => {
  render(<LifeStudio features={[learn]} pattern="3o!" />);
  await expectStat('population', '3');
  await click("Rule: Conway's Life");
  await userEvent.click(await screen.findByText('Files', {}, SLOW));
  await screen.findByText('Rule files cannot be added here.');
  act(() => screen.getByRole('application').focus());
  await userEvent.keyboard('{Control>}a{/Control}');
  await screen.findByRole('button', { name: 'Copy' });
  expect(screen.queryByRole('button', { name: /Cut|Open a/ })).toBeNull();
});
