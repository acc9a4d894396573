// Saves files from the Export dialog, and decodes them to pixels.
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { expect } from './app.ts';

/** Opens the dialog, presses some of its buttons, and fills some of its fields, by their names. */
export async function chooseExport(app, buttons, fields = {}) {
  const dialog = app.page.getByRole('dialog');
  if (!(await dialog.isVisible())) await app.fromMenu('Export');
  for (const name of buttons) await dialog.getByRole('button', { name, exact: true }).click();
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label, { exact: true });
    if (typeof value === 'boolean') await field.setChecked(value, { force: true });
    else if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption({ label: value });
    else await field.fill(value);
  }
  return dialog;
}

export async function saveExport(app, buttons = [], fields = {}) {
  const dialog = await chooseExport(app, buttons, fields);
  const file = await app.download(() => dialog.getByRole('button', { name: 'Save', exact: true }).click());
  await expect(dialog).toBeHidden();
  return file;
}

export const pngOf = (bytes) => PNG.sync.read(bytes);

/** All the frames of a GIF. Each is drawn over the one before. */
export function gifFramesOf(bytes) {
  const gif = new GifReader(bytes);
  const { width, height } = gif;
  const data = new Uint8Array(width * height * 4);
  return Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, data);
    return { width, height, data: data.slice() };
  });
}

/** Has the browser show a video or an SVG, on a page with no policy, and gives its pixels at some times. */
async function shownBy(app, bytes, type, times) {
  const page = await app.page.context().newPage();
  const { duration, pictures } = await page.evaluate(
    async ([base64, mimeType, seconds]) => {
      const blob = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], { type: mimeType });
      const isVideo = mimeType.startsWith('video');
      const element = document.createElement(isVideo ? 'video' : 'img');
      const next = (name) =>
        new Promise((resolve, reject) =>
          Object.assign(element, { [name]: resolve, onerror: () => reject(new Error('It does not decode.')) }),
        );
      element.src = URL.createObjectURL(blob);
      await next(isVideo ? 'onloadeddata' : 'onload');
      const canvas = Object.assign(document.createElement('canvas'), {
        width: element.videoWidth ?? element.width,
        height: element.videoHeight ?? element.height,
      });
      const shown = [];
      for (const time of seconds) {
        if (isVideo) {
          // The picture follows the `seeked` event by a moment.
          const presented = new Promise((resolve) => element.requestVideoFrameCallback(resolve));
          element.currentTime = time < 0 ? element.duration + time : time;
          await Promise.all([next('onseeked'), presented]);
        }
        canvas.getContext('2d').drawImage(element, 0, 0);
        shown.push(canvas.toDataURL().split(',')[1]);
      }
      return { duration: element.duration, pictures: shown };
    },
    [bytes.toString('base64'), type, times],
  );
  await page.close();
  return { duration, frames: pictures.map((picture) => pngOf(Buffer.from(picture, 'base64'))) };
}

/** A negative time counts from the end. */
export const videoFramesOf = (app, bytes, times, type = 'video/mp4') => shownBy(app, bytes, type, times);

export const svgPictureOf = async (app, bytes) => (await shownBy(app, bytes, 'image/svg+xml', [0])).frames[0];

export function colourAt({ width, data }, x, y) {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [...data.subarray(at, at + 4)];
}

const isMint = ([, green, blue, alpha]) => green > 180 && green > blue + 20 && alpha > 200;

/** The live cells of a picture whose cells are `side` pixels wide, counted from `corner`, as "x,y". */
export function cellsShown(picture, side, { corner = { x: 0, y: 0 }, size = picture, isLive = isMint } = {}) {
  const live = [];
  for (let y = 0; (y + 0.5) * side < size.height; y++)
    for (let x = 0; (x + 0.5) * side < size.width; x++)
      if (isLive(colourAt(picture, corner.x + (x + 0.5) * side, corner.y + (y + 0.5) * side))) live.push(`${x},${y}`);
  return live.toSorted((a, b) => (a < b ? -1 : 1));
}

/** The live cells of a picture at any zoom and offset, counted from the corner of their box, which is `columns` wide. */
export function shapeShown(picture, columns, isLive = isMint, part = { x: 0, y: 0, ...picture }) {
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (let y = Math.ceil(part.y); y < part.y + part.height; y++) {
    for (let x = Math.ceil(part.x); x < part.x + part.width; x++) {
      if (!isLive(colourAt(picture, x, y))) continue;
      Object.assign(box, {
        left: Math.min(box.left, x),
        top: Math.min(box.top, y),
        right: Math.max(box.right, x),
        bottom: y,
      });
    }
  }
  const size = { width: box.right - box.left + 1, height: box.bottom - box.top + 1 };
  return cellsShown(picture, size.width / columns, { corner: { x: box.left, y: box.top }, size, isLive });
}
