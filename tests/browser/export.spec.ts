// Decodes each kind of exported file, and compares its cells with the naive reference.
import { readFileSync } from 'node:fs';
import { naiveRun, pointsIn, setOf, sorted } from '../support/naive.ts';
import { App, expect, GLIDER_RLE, PHONE, row, test } from './app.ts';
import { violations } from './axe.ts';
import {
  cellsShown,
  chooseExport,
  colourAt,
  gifFramesOf,
  pngOf,
  saveExport,
  shapeShown,
  svgPictureOf,
  videoFramesOf,
} from './exported.ts';

const LIFE = { text: 'B3/S23' };
const BOARD = { kind: 'bounded', width: 78, height: 55, wrap: true };
const PLANE = { kind: 'plane' };
const R_PENTOMINO = new Set(['1,0', '2,0', '0,1', '1,1', '1,2']);
const MARKUP = '<script>alert(1)</script> & <b>';
const ANNOTATED = `#N R.pent
#C Five <i>cells</i>.
#C [[ ZOOM 16 COLOR LABEL #f0921e LABEL 1 -4 16 "${MARKUP}" ]]
x = 3, y = 3, rule = B3/S23
b2o$2o$bo!`;

const isBlack = ([red, green, blue, alpha]) => red + green + blue < 90 && alpha > 200;

/** Cells as they lie in their own box, with the width of that. */
function boxed(cells) {
  const points = pointsIn(cells);
  const left = Math.min(...points.map(({ x }) => x));
  const top = Math.min(...points.map(({ y }) => y));
  return {
    columns: Math.max(...points.map(({ x }) => x)) - left + 1,
    cells: sorted(setOf(points.map(({ x, y }) => ({ x: x - left, y: y - top })))),
  };
}

function expectShape(picture, expected, isLive?, part?) {
  const { columns, cells } = boxed(expected);
  expect(shapeShown(picture, columns, isLive, part)).toEqual(cells);
}

/** Fills the Fit board at random. Gives its cells at any generation, and those in a picture of all of the canvas. */
async function soup(app) {
  const welcome = await app.cells();
  await app.press('r');
  await expect.poll(() => app.cells()).not.toEqual(welcome);
  const first = new Set(await app.cells());
  const { width } = await app.canvas.boundingBox();
  return {
    cellsAt: (generation) => sorted(naiveRun(first, LIFE, BOARD, generation)),
    cellsIn: (picture) => cellsShown(picture, Math.round((12 * picture.width) / width)),
  };
}

test('an MP4 of a soup has the right cells, crisp, and holds its last frame', async ({ app }) => {
  const { cellsAt, cellsIn } = await soup(app);
  const fields = { Size: '720p', 'To generation': '30', 'Length in seconds': '1.5', 'Hold at the end': '0.5' };
  const bytes = await saveExport(app, ['Video'], fields);
  const { duration, frames } = await videoFramesOf(app, bytes, [0.31, 0.01, 0.71, 1.01, -0.01]);
  expect([String(bytes.subarray(4, 8)), duration]).toEqual(['ftyp', expect.closeTo(1.5, 2)]);
  expect(frames.map(cellsIn)).toEqual([9, 0, 21, 30, 30].map(cellsAt));

  // Two pixels inside its edges, a cell of 12 pixels is already plainly live or dead.
  const live = new Set(cellsAt(21));
  const blurred = Array.from({ length: 78 * 55 }, (_, i) => ({ x: i % 78, y: Math.floor(i / 78) })).filter(({ x, y }) =>
    [2, 9].some((inset) => {
      const [, green] = colourAt(frames[2], x * 12 + inset, y * 12 + inset);
      return live.has(`${x},${y}`) ? green < 190 : green > 90;
    }),
  );
  expect(blurred).toEqual([]);
});

test('without H.264 the video is a WebM, here going backwards', async ({ app, page }) => {
  await page.evaluate(() => {
    const isConfigSupported = VideoEncoder.isConfigSupported.bind(VideoEncoder);
    VideoEncoder.isConfigSupported = async (config) =>
      config.codec.startsWith('avc') ? { supported: false } : isConfigSupported(config);
  });
  const { cellsAt, cellsIn } = await soup(app);
  const fields = { Size: '720p', 'To generation': '6', 'Length in seconds': '0.8', 'Hold at the end': '0.2' };
  await expect(await chooseExport(app, ['Video', 'Backwards'], fields)).toContainText(
    /Generations 6 to 0\. 0\.8 s.* WebM/,
  );
  const { frames } = await videoFramesOf(app, await saveExport(app), [0.25, 0.01, -0.01], 'video/webm');
  expect(frames.map(cellsIn)).toEqual([4, 6, 0].map(cellsAt));
});

test("a followed glider's video and GIF lead from their last frame into their first", async ({ app }) => {
  await app.openFile(GLIDER_RLE);
  await app.expectStat('population', 5);
  const phases = [0, 1, 2, 3].map((age) => naiveRun(new Set(['1,0', '2,1', '0,2', '1,2', '2,2']), LIFE, PLANE, age));
  const fields = { Show: 'The whole pattern', Size: '720p', 'To generation': '8' };
  await expect(await chooseExport(app, ['Video', '1:1'], fields)).toContainText(
    'An exact loop of 4 generations, 2 times',
  );
  const { duration, frames } = await videoFramesOf(app, await saveExport(app), [
    -0.005,
    0.005,
    1 / 3 - 0.005,
    1 / 3 + 0.005,
  ]);
  expect(duration).toBeCloseTo(8 / 12, 2);
  [3, 0, 3, 0].forEach((phase, i) => expectShape(frames[i], phases[phase]));
  // The step from the end to the start is the one from the first lap to the second, to the pixel.
  const litIn = (frame) => cellsShown(frame, 7);
  expect(frames.slice(0, 2).map(litIn)).toEqual(frames.slice(2).map(litIn));

  const gif = gifFramesOf(await saveExport(app, ['GIF'], { 'To generation': '' }));
  expect(gif).toHaveLength(4);
  gif.forEach((frame, phase) => expectShape(frame, phases[phase]));
});

test('a GIF says its size before it is saved, and has every generation there and back', async ({ app }) => {
  const { cellsAt, cellsIn } = await soup(app);
  const dialog = await chooseExport(app, ['GIF', 'There and back'], { 'To generation': '3', 'Hold at the end': '0' });
  await expect(dialog).toContainText(/and back\. 0\.5 s.* KB/);
  const kilobytes = Number(/(\d+) KB/.exec(await dialog.textContent())[1]);
  const bytes = await saveExport(app);
  expect(Math.round(bytes.length / 1000)).toBe(kilobytes);
  expect(gifFramesOf(bytes).map(cellsIn)).toEqual([0, 1, 2, 3, 2, 1].map(cellsAt));
});

test('a PNG and an SVG have the cells of any generation, on any ground', async ({ app }) => {
  const { cellsAt, cellsIn } = await soup(app);
  const png = pngOf(await saveExport(app, ['Picture']));
  expect([cellsIn(png), png.width]).toEqual([cellsAt(0), 2 * (await app.canvas.boundingBox()).width]);
  const svg = await svgPictureOf(app, await saveExport(app, ['Picture', 'SVG'], { Generation: '40' }));
  expect(cellsIn(svg)).toEqual(cellsAt(40));

  const cut = await saveExport(app, ['Picture', 'Transparent']);
  expect(String(cut).match(/<(?:path|rect|use)\b/g)).toEqual(['<path']);
  const clear = pngOf(await saveExport(app, ['Picture', 'PNG']));
  const opaque = cellsShown(clear, 24, { isLive: ([, , , alpha]) => alpha > 0 });
  expect([cellsIn(await svgPictureOf(app, cut)), cellsIn(clear), opaque]).toEqual(Array(3).fill(cellsAt(40)));
});

test('hexagons and states look in a PNG and an SVG as they do on screen', async ({ app }) => {
  await app.openFile('x = 5, y = 3, rule = 34/2/4H\nA.B.C$.ABA$C.A.A!');
  await app.expectStat('population', 9);
  const look = () => app.canvas.evaluate((canvas) => canvas.toDataURL().split(',')[1]);
  const colourCount = async () =>
    new Set(new Uint32Array(Uint8Array.from(pngOf(Buffer.from(await look(), 'base64')).data).buffer)).size;
  await expect.poll(colourCount).toBeGreaterThan(100);
  const png = pngOf(await saveExport(app, ['Picture']));
  const svg = await svgPictureOf(app, await saveExport(app, ['Picture', 'SVG']));
  const screen = pngOf(Buffer.from(await look(), 'base64'));
  const isNear = (a, b) => a.every((channel, i) => Math.abs(channel - b[i]) < 24);
  let litPoints = 0;
  const wrong = [];
  for (let y = 3; y < screen.height - 3; y += 3) {
    for (let x = 3; x < screen.width - 3; x += 3) {
      const colour = colourAt(screen, x, y);
      const isFlat = [
        [-3, 0],
        [3, 0],
        [0, -3],
        [0, 3],
      ].every(([dx, dy]) => isNear(colour, colourAt(screen, x + dx, y + dy)));
      if (!isFlat || Math.max(...colour.slice(0, 3)) < 110) continue;
      litPoints++;
      if (!isNear(colour, colourAt(png, 2 * x, 2 * y)) || !isNear(colour, colourAt(svg, x, y))) wrong.push([x, y]);
    }
  }
  expect([litPoints > 100, wrong]).toEqual([true, []]);
});

test('a label, a title and a note that hold markup stay text in an SVG', async ({ app, page }) => {
  await app.openFile(ANNOTATED.replace('Five', 'Five\uffff'));
  await app.expectStat('population', 5);
  for (const kind of ['Picture', 'Strip']) {
    const svg = String(await saveExport(app, [kind, 'SVG']));
    const { names, text } = await page.evaluate((source) => {
      const elements = [...new DOMParser().parseFromString(source, 'image/svg+xml').querySelectorAll('*')];
      const texts = elements.filter(({ localName }) => localName === 'text').map(({ textContent }) => textContent);
      return { names: [...new Set(elements.map(({ localName }) => localName))], text: texts.join(' ') };
    }, svg);
    expect(['svg', 'title', 'rect', 'g', 'path', 'text', 'filter', 'feGaussianBlur', 'use']).toEqual(
      expect.arrayContaining(names),
    );
    expect(text).toContain(MARKUP);
    expect(text).toMatch(/R\.pent Five ?<i>cells<\/i>\.$/);
  }
});

test('a strip, a long exposure and the population are saved with what they claim', async ({ app }) => {
  await app.openFile('x = 3, y = 3\nb2o$2o$bo!');
  await app.expectStat('population', 5);
  const cellsAt = (generation) => naiveRun(R_PENTOMINO, LIFE, PLANE, generation);
  const strip = pngOf(await saveExport(app, ['Strip', 'White'], { Generations: '0, 5, 9' }));
  for (const [i, generation] of [0, 5, 9].entries())
    expectShape(strip, cellsAt(generation), isBlack, {
      x: (i * strip.width) / 3,
      y: 0,
      width: strip.width / 3,
      height: strip.height - 110,
    });

  const exposure = pngOf(await saveExport(app, ['Long exposure', 'Transparent'], { 'To generation': '20' }));
  const everAlive = Array.from({ length: 21 }, (_, generation) => [...cellsAt(generation)]).flat();
  expectShape(exposure, everAlive, ([, , , alpha]) => alpha > 0);
  expectShape(exposure, cellsAt(20), ([red, green, blue]) => Math.min(red, green, blue) > 200);

  const dialog = await chooseExport(app, ['Population', 'CSV'], { 'To generation': '2' });
  await dialog.getByRole('slider').press('Home');
  await expect(dialog).toContainText('Generation 0: 5 cells');
  expect(String(await saveExport(app))).toBe('generation,population,births,deaths\n0,5,,\n1,6,2,1\n2,7,3,2\n');
  const chartPng = pngOf(await saveExport(app, ['Population', 'PNG', 'White']));
  const chart = String(await saveExport(app, ['Population', 'SVG']));
  const [, line] = /<path d="([^"]+)"[^>]*stroke="#000000" stroke-width="2"/.exec(chart);
  const heights = Array.from(line.matchAll(/ ([\d.]+)/g), ([, y]) => Number(y));
  const labelAt = (count) => Number(new RegExp(`y="([\\d.]+)" text-anchor="end"[^>]*>${count}<`).exec(chart)[1]);
  const perCell = (labelAt(4) - labelAt(6)) / 2;
  expect(heights).toEqual([5, 6, 7].map((count) => expect.closeTo(labelAt(6) - 0.33 * 13 - (count - 6) * perCell, 1)));

  // The PNG has its line where the SVG does.
  const ratio = chartPng.width / Number(/viewBox="0 0 ([\d.]+)/.exec(chart)[1]);
  const corners = Array.from(line.matchAll(/([\d.]+) ([\d.]+)/g), ([, x, y]) =>
    colourAt(chartPng, x * ratio, y * ratio),
  );
  expect(corners.map(isBlack)).toEqual([true, true, true]);
});

const printedBoards = (page) =>
  page
    .locator('.lc-print:visible canvas')
    .evaluateAll((all) => all.map((canvas) => canvas.toDataURL().split(',')[1]))
    .then((all) => all.map((base64) => pngOf(Buffer.from(base64, 'base64'))));
/** A printed board without the line around it. */
const insideOf = ({ width, height }) => ({ x: 14, y: 14, width: width - 28, height: height - 28 });
const pagesIn = (pdf) => String(pdf).match(/\/Type \/Page\b/g).length;

test("the browser's Print has all of the pattern, its title, note and marks, and no controls", async ({
  app,
  page,
}) => {
  await app.openFile(ANNOTATED.replace('b2o$2o$bo!', 'b2o$2o$bo48$70b2o$70b2o!'));
  await app.expectStat('population', 9);
  expect((await app.cells()).length).toBeLessThan(9 * 2);
  await expect(async () => {
    await page.emulateMedia({ media: 'screen' });
    await expect(page.locator('.lc-paper')).toHaveCount(0);
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('body')).toHaveText(
      /^\s*R\.pent\s+Generation 0, rule B3\/S23\s+Five <i>cells<\/i>\.\s*$/,
      { useInnerText: true, timeout: 500 },
    );
  }).toPass();
  const [board] = await printedBoards(page);
  const below = { ...insideOf(board), y: board.height * 0.17, height: board.height * 0.8 };
  expectShape(board, [...R_PENTOMINO, ...row(70, 71, 50), ...row(70, 71, 51)], isBlack, below);
  expect(cellsShown(board, 3, { isLive: (colour) => String(colour) === '240,146,30,255' }).length).toBeGreaterThan(100);
  expect([await page.getByRole('button').count(), pagesIn(await page.pdf())]).toEqual([0, 1]);
});

test('printing leaves a Fit board as it is, and a worksheet has empty grids and then the answers', async ({
  app,
  page,
}) => {
  const cells = await app.cells();
  expect(pagesIn(await page.pdf({ format: 'A5' }))).toBe(1);
  await app.expectCells(cells);
  await app.expectStat('dimensions', '78 × 55');

  await app.clear();
  await app.drag([
    [10, 10],
    [14, 10],
  ]);
  await page.evaluate(() => Object.assign(window, { print: () => Object.assign(window, { hasPrinted: true }) }));
  await expect(await chooseExport(app, ['Print', 'A worksheet'])).toContainText(
    'A live cell stays alive if it has 2 or 3',
  );
  await app.button('Print…').click();
  expect([await page.evaluate(() => window.hasPrinted), pagesIn(await page.pdf())]).toEqual([true, 2]);
  await page.emulateMedia({ media: 'print' });
  const grids = await printedBoards(page);
  const blackIn = (grid) =>
    cellsShown(grid, 5, { corner: insideOf(grid), size: insideOf(grid), isLive: isBlack }).length;
  expect(grids.map((grid) => blackIn(grid) > 0)).toEqual([true, false, false, false, true, true, true, true]);
  grids
    .slice(4)
    .forEach((grid, age) =>
      expectShape(grid, naiveRun(new Set(row(10, 14, 10)), LIFE, PLANE, age), isBlack, insideOf(grid)),
    );
});

test('nothing of it loads until it is opened, a limit is refused, and Cancel leaves no file and no worker', async ({
  page,
  site,
}) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(new URL(request.url()).pathname));
  const app = await new App(page).open(site);
  const hasEncoder = () =>
    scripts.some((path) => path.endsWith('.js') && readFileSync(`dist${path}`, 'utf8').includes('VideoEncoder'));
  await app.link();
  expect(hasEncoder()).toBe(false);
  const downloads = [];
  page.on('download', (download) => downloads.push(download));

  const dialog = await chooseExport(app, ['Video'], { 'Length in seconds': '121' });
  await expect(dialog.getByRole('alert')).toHaveText('A video can be at most 120 seconds long.');
  await expect(app.button('Save')).toBeDisabled();
  await chooseExport(app, [], { 'Length in seconds': '120' });
  await app.button('Save').click();
  await expect(dialog.getByRole('progressbar')).toHaveAttribute('value');
  await page.mouse.click(5, 5);
  await expect(app.button('Picture')).toBeDisabled();
  await app.button('Cancel').click();
  await expect(dialog).toContainText('120 s');
  await app.button('Save').click();
  await expect(dialog.getByRole('progressbar')).toHaveAttribute('value');
  await app.press('Escape');
  // The simulation's worker is left, and at most two that wait for the next task.
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(3);
  expect([hasEncoder(), downloads, app.problems]).toEqual([true, [], []]);
});

test('where nothing can be encoded, it says so and offers the GIF', async ({ app, page }) => {
  await page.evaluate(() => delete window.VideoEncoder);
  const dialog = await chooseExport(app, ['Video']);
  await expect(dialog.getByRole('alert')).toHaveText('This browser cannot make a video. It can make a GIF.');
  expect(gifFramesOf(await saveExport(app, ['Make a GIF instead'], { 'To generation': '2' }))).toHaveLength(3);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('every kind fits, and Share hands over the file, on a second press if the first has grown too old', async ({
    page,
    site,
  }) => {
    await page.addInitScript(() => {
      window.shared = [];
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => {
        window.shared.push(`${file.name} ${file.type} ${file.size > 0}`);
        if (window.shared.length === 1) throw new DOMException('No recent press.', 'NotAllowedError');
      };
    });
    const app = await new App(page).open(site);
    for (const kind of ['Video', 'Print', 'Population', 'Strip', 'Long exposure', 'Picture']) {
      const dialog = await chooseExport(app, [kind]);
      await expect(dialog.locator('[aria-busy=false] > *')).toBeInViewport({ ratio: 1 });
      await expect(dialog.getByRole('button').last()).toBeInViewport({ ratio: 1 });
      expect(await violations(page)).toEqual([]);
    }
    const dialog = await chooseExport(app, ['Share']);
    await expect(dialog).toContainText('The picture is ready. Press Share again');
    await chooseExport(app, ['Share']);
    await expect(dialog).toBeHidden();
    expect([await page.evaluate(() => window.shared), app.problems]).toEqual([
      Array(2).fill('lifecanvas.png image/png true'),
      [],
    ]);
  });
});
