// The smoke checks, by name. Each is handed an `App` on its first visit to the site, and must leave the console clean.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import jsQR from 'jsqr';
import { advance, population, readPattern } from '../../lib/core.js';
import { eventually } from './drivers.mjs';

const MINT = [0x34, 0xe6, 0xb0];
const ORANGE = [0xf0, 0x92, 0x1e];
const PAPER = [245, 247, 250];

export const CHECKS = {
  async 'paint and play'(app) {
    await app.drawRow(10);
    await app.expectColour(MINT, [10, 12], [10, 12]);
    await app.press(' ');
    await app.expectStat('generation', /^\d\d/);
    await app.press(' ');
    const hasInk = () => {
      const canvas = document.querySelector('.lc-chart canvas');
      return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    };
    await eventually(async () => assert.ok(await app.inPage(hasInk), 'The chart is blank.'));
  },

  async 'files: a gzipped one opens, and its run outlasts a reload'(app) {
    await app.clear();
    await app.openFile('gzip.rle.gz');
    await app.expectStat('population', 7);
    await app.press('s');
    await app.expectStored(8);
    await app.reload();
    await app.expectStat('generation', 1);
    await app.expectStat('population', 8);
    await app.expectColour(MINT);
  },

  async 'files: a rule compiled to a circuit, and one with a kernel of its own'(app) {
    await app.clear();
    for (const [file, before, after] of [
      ['rule-generations-bsc.rle', 7, 7],
      ['rule-larger-than-life.rle', 12, 0],
    ]) {
      await app.openFile(file);
      await app.expectStat('population', before);
      await app.press('s');
      await app.expectStat('generation', 1);
      await app.expectStat('population', after);
    }
  },

  async 'threads: the next visit is isolated, keeps the board, and runs a large one as one thread does'(app) {
    await app.drawRow(7);
    await eventually(async () => assert.ok(await app.inPage(() => navigator.serviceWorker.controller !== null)));
    await app.reload();
    await app.expectStat('population', 7);
    assert.ok(await app.inPage(() => crossOriginIsolated), 'The page is not isolated.');
    const text = 'x = 3, y = 3, rule = B34/S34:T1500,1500\n3o$obo$3o$b2o$3o2b3o$obob2o$4ob2o!';
    const path = resolve('test-results/smoke/large.rle');
    writeFileSync(path, text);
    await app.openFile(path);
    await app.expectStat('dimensions', /1,?500/);
    await app.press('j');
    await app.fill('Go to generation', '20000');
    await app.press('Enter');
    await app.expectStat('generation', '20,000');
    const alone = await advance(await readPattern(text), 20_000, { threads: 1 });
    await app.expectStat('population', population(alone).toLocaleString('en-US'));
  },

  async 'files: the menu hangs under its button'(app) {
    await app.click('File');
    await app.expectText('.lc-menu:popover-open', /Boards/);
    await app.drawn();
    const [button, menu] = [await app.boxOf('.lc-menu-toggle'), await app.boxOf('.lc-menu')];
    assert.ok(menu.top >= button.bottom, `The menu covers its button, and is ${menu.height} px tall.`);
  },

  async 'clipboard: a selection is copied as RLE'(app) {
    await app.drawRow(10);
    await app.press('v');
    await app.drag([8, 10], [13, 14]);
    await app.press('Control+c');
    await app.expectText('.lc-toast', /Copied as RLE/);
    await app.expectClipboard(/^x = 4, y = 1, rule = B3\/S23.*\n4o!/m);
  },

  async 'clipboard: the board is copied as RLE'(app) {
    await app.drawRow(7);
    await app.fromMenu('Save or copy');
    await app.click('Copy');
    await app.expectText('dialog', '');
    await app.expectText('.lc-toast', /Copied as RLE/);
    await app.expectClipboard(/rule = B3\/S23.*\n7o!/);
  },

  async 'clipboard: a pattern is pasted'(app) {
    await app.clear();
    await app.putOnClipboard('x = 5, y = 4, rule = B3/S23\nbo2bo$o$o3bo$4o!');
    await app.press('Control+v');
    await app.click('Stamp at center');
    await app.expectStat('population', 9);
  },

  async 'storage: settings and a drawn board outlast a reload'(app) {
    await app.drawRow(7);
    await app.click('Look');
    await app.click('Trails');
    await app.expectStored(7);
    await app.reload();
    await app.expectStat('population', 7);
    await app.expectColour(MINT, [10, 12], [10, 12]);
    await app.click('Look');
    await app.expectText('[aria-label="Colour mode"] [aria-pressed=true]', 'Trails');
  },

  async 'storage: a named board opens from Boards'(app) {
    await app.drawRow(7);
    await app.fromMenu('Boards');
    await app.fill(/^Name this board/, 'seven');
    await app.press('Enter');
    await app.expectText('dialog', /Kept: seven/);
    await app.closeDialog();
    await app.drawRow(3);
    await app.expectStored(3);
    await app.reload();
    await app.expectStat('population', 3);
    await app.fromMenu('Boards');
    await app.click(/^seven 7 cells/);
    await app.expectStat('population', 7);
  },

  async 'Share: the copied link opens the board for a stranger'(app) {
    await app.drawRow(7);
    await app.click('Share');
    const link = await app.link();
    await app.click('Copy link');
    await app.expectText('dialog', /Copied\./);
    await app.closeDialog();
    await app.expectClipboard(link);
    await app.follow(link);
    await app.expectStat('population', 7);
    await app.expectColour(MINT);
  },

  async 'Share: the QR code on the screen reads as the link'(app) {
    await app.drawRow(7);
    await app.click('Share');
    const link = await app.link();
    await app.click('Enlarge for a class');
    await eventually(async () => {
      const { data, width, height } = await app.screen();
      assert.equal(jsQR(new Uint8ClampedArray(data), width, height)?.data, link);
    });
  },

  async 'figure: a ?view=figure link plays, and leads to the studio'(app) {
    await app.drawRow(3);
    await app.click('Share');
    await app.click('Open as a figure');
    await app.expectText('dialog input[readonly]', /\?view=figure#/);
    await app.follow(await app.link());
    await app.expectColour(MINT);
    await app.click('Play');
    await app.expectStat('generation', /^\d\d/);
    await app.expectNoProblems();
    await app.click('Open in LifeCanvas');
    await app.expectText('button', /Clear/);
    await app.expectStat('population', 3);
  },

  async 'Rule: a typed rule is the one that runs'(app) {
    await app.drawRow(3);
    await app.click(/^Rule:/);
    await app.fill('Rule string', 'b2/s');
    await app.click('Apply');
    await app.click('Close Rule');
    await app.expectText('button', /Seeds/);
    await app.click('Step');
    await app.expectStat('population', 4);
  },

  async 'Word or photo: a word becomes cells'(app) {
    await app.clear();
    await app.click('Word or photo');
    await app.fill('Your word', 'hi');
    await app.click('As it is');
    await app.click('On a clear board');
    await app.expectText('.lc-toast', /Stamped: “hi”/);
    // The count depends on the fonts.
    await app.expectStat('population', /^[1-9][\d,]+$/);
    await app.expectColour(MINT);
  },

  async 'Word or photo: gliders write a word'(app) {
    await app.click('Word or photo');
    await app.fill('Your word', '-');
    await app.click('Watch it');
    await app.expectText('.lc-greeting-bar', /Again/);
    await app.click('More tools');
    await app.click('Jump ahead');
    await app.fill('Go to generation', '5000');
    await app.press('Enter');
    await app.expectStat('generation', '5,000');
    await app.expectStat('population', 12);
    await app.expectColour(MINT);
  },

  async 'Word or photo: a photo becomes cells'(app) {
    await app.clear();
    await app.click('Word or photo');
    await app.click('Photo');
    await app.choosePhoto('dist/icon-192.png');
    await app.click('As it is');
    await app.click('On a clear board');
    await app.expectText('.lc-toast', /Stamped: icon-192/);
    await app.expectStat('population', /^[1-9][\d,]+$/);
    await app.expectColour(MINT);
  },

  async 'Look: the light theme repaints the board'(app) {
    await app.clear();
    await app.click('Look');
    await app.click('Light');
    await app.expectColour(PAPER, [5, 5], [5, 5]);
  },

  async 'Present: it steps, and leaves'(app) {
    await app.drawRow(5);
    await app.press('p');
    await app.expectText('.lc-presenter', /Leave/);
    await app.press('s');
    await app.expectStat('population', 9);
    await app.press('p');
    await app.expectText('.lc-rail', /Density/);
  },

  async 'the Infinite board gives the size of its pattern'(app) {
    await app.visit('?board=infinite');
    await app.drawRow(3);
    await app.expectStat('dimensions', '3 × 1');
    await app.press('s');
    await app.expectStat('dimensions', '1 × 3');
  },

  async 'Jump ahead: a row of five is four blinkers at generation 5,000'(app) {
    await app.drawRow(5);
    await app.click('More tools');
    await app.click('Jump ahead');
    await app.fill('Go to generation', '5000');
    await app.press('Enter');
    await app.expectStat('generation', '5,000');
    await app.expectStat('population', 12);
  },

  async 'Soup hunt: it finds a spaceship, and opens its soup'(app) {
    await app.clear();
    await app.click('More tools');
    await app.click('Soup hunt');
    await app.click('Symmetry and seed');
    await app.fill('Seed', 'lifecanvas_');
    await app.click('Hunt');
    await app.expectText('.lc-finds', /lightweight spaceship/);
    await app.click('Stop');
    await app.click(/lightweight spaceship/);
    // Which soup had it first depends on a race between the workers.
    await app.expectText('.lc-brand', /Soup lifecanvas_\d+$/);
    await app.expectText('.lc-stage', /The lightweight spaceship forms/);
  },

  async 'Solve: it finds the glider in a box'(app) {
    await app.clear();
    await app.click('More tools');
    await app.click('Solve');
    await app.click('Find new');
    await app.click('Diagonal ship');
    await app.expectText('.lc-finds', /That is all[^]*Glider/);
  },

  async 'Learn: a guess is answered, and a solved puzzle is still ticked after a reload'(app) {
    await app.click('Learn');
    await app.click('Start the first lesson');
    await app.click('4');
    await app.expectText('.lc-reply', /Not quite/);
    await app.click('All lessons and puzzles');
    await app.click(/Head on/);
    await app.expectText('.lc-budget', /1 glider/);
    await app.press('r', 'ArrowLeft', 'ArrowLeft', 'ArrowDown');
    await app.click('Try it');
    await app.expectText('.lc-reply', /You did it/);
    await app.click('Back to my board');
    await app.reload();
    await app.click('Learn');
    await app.expectText('.lc-contents', /1 of 26 done/);
  },

  async 'Make a puzzle: the board without its cells opens in Learn'(app) {
    await app.drawRow(3);
    await app.press('Control+a');
    await app.click('Share');
    await app.click('Make a puzzle');
    await app.click('Try it');
    await app.expectText('.lc-prompt', /Make it repeat every 2 steps/);
    await app.expectStat('population', 0);
  },

  async 'Identify: a row of ten becomes a pentadecathlon'(app) {
    await app.drawRow(10);
    await app.press('s', 's');
    await app.expectStat('generation', 2);
    await app.click('More tools');
    await app.click('Identify');
    await app.expectText('.lc-panel', /1 pentadecathlon/);
  },

  async 'Annotate: a label is typed and drawn'(app) {
    await app.clear();
    await app.click('More tools');
    await app.click('Annotate');
    await app.expectText('button', /Done/);
    await app.drag([31, 15]);
    await app.typeInto('Label text', 'hello');
    await app.click('Orange');
    await app.click('Done');
    await app.expectText('[aria-label=Annotations]', 'Label at x 31, y 15: hello');
    await app.expectColour(ORANGE, [28, 14], [34, 16]);
  },

  async 'Every way: a collision of two gliders is chosen'(app) {
    await app.clear();
    await app.press('9', 'Enter');
    await app.expectStat('population', 5);
    await app.press('9', 'x', 'a');
    await app.expectText('.lc-panel', /38 different collisions/);
    await app.click(/^Blinker/);
    await app.expectStat('population', 10);
  },

  async 'Library: a pattern is searched for and stamped'(app) {
    await app.clear();
    await app.click('Library');
    await app.typeInto('Search', 'gosper');
    await app.click('Stamp Gosper glider gun');
    await app.drag([30, 15]);
    await app.expectStat('population', 36);
  },

  async 'Library: a collection is kept, and one of its patterns is watched after a reload'(app) {
    await app.openFile('../ships.sss');
    await app.click('Rename ships.sss');
    await app.reload();
    await app.click('Library');
    await app.typeInto('Search', 'B2/S');
    await app.click('Watch (1, 0)c/1');
    await app.expectStat('population', 4);
  },

  async 'Export: each kind of file is saved, and shows its cells'(app) {
    await app.drawRow(3);
    await app.keepDownloads();
    for (const [kind, ...choices] of [['GIF'], ['Picture'], ['Picture', 'SVG'], ['Strip'], ['Population']]) {
      await app.fromMenu('Export');
      for (const choice of [kind, ...choices]) await app.click(choice);
      await app.click('Save');
      await app.expectDownloadWith(MINT);
    }
  },

  async 'Export: a video plays, or a GIF is offered'(app) {
    await app.drawRow(3);
    await app.keepDownloads();
    await app.fromMenu('Export');
    await app.fill('To generation', '12');
    await app.expectText('dialog', /6 times.*(?:MP4|WebM)|cannot make a video/);
    const canEncode = await app.inPage(() => !document.querySelector('dialog [role=alert]'));
    if (!canEncode) await app.click('Make a GIF instead');
    await app.click('Save');
    console.log(`        It is ${await app.expectDownloadWith(MINT)}.`);
  },

  async 'Export: a worksheet has its grids'(app) {
    await app.drawRow(3);
    await app.fromMenu('Export');
    await app.click('Print');
    await app.click('A worksheet');
    await app.expectText('.lc-export-pages figcaption', /^(?:Generation \d\n?){8}$/);
  },

  async 'Find: a pattern is found by name'(app) {
    await app.clear();
    await app.press('Control+k');
    await app.typeInto(/^Find a command/, 'pulsar');
    await app.press('Enter');
    await app.click('Stamp at center');
    await app.expectStat('population', 48);
  },

  async 'Help: it names the WebAssembly kernel, and lists all shortcuts'(app) {
    await app.clear();
    await app.press('?');
    await app.expectText('dialog', /Kernel in use: WebAssembly SIMD/);
    await app.click('All shortcuts');
    await app.expectText('dialog', /Copy the selection as RLE/);
  },
};
