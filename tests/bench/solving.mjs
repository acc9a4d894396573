// Solve in the page: how soon its presets and a word's noise come, and what a search costs the running board.
import { Bench, reportLongTasks } from './browser.mjs';
import { report, time } from './common.mjs';

const PRESETS = ['Period 2', 'Period 3', 'Period 4', 'Period 5', 'Diagonal ship', 'Fast ship', 'Slow ship'];

export const solving = () =>
  Bench.run(
    async (bench) => {
      const { page, press } = bench;
      await bench.fromMore('Solve');
      await press('Find new');
      for (const name of PRESETS) {
        const { ms } = await time(async () => {
          await press(name);
          await page.getByText(/^Found/).waitFor();
        });
        report(`The first find of “${name}”`, `${(ms / 1000).toFixed(1)} s`);
      }

      await press('Period 5');
      await press('Play');
      const { fps, longTasks } = await bench.watch(15);
      report('The welcome at 60 generations a second, beside a search', `${fps.toFixed(1)} frames/s`);
      reportLongTasks('The same', longTasks);
      await press('Close Solve');

      await press('Word or photo');
      await page.getByLabel('Your word').fill('HELLO');
      await press('Out of noise');
      const { ms } = await time(async () => {
        await press('Watch it');
        await page.getByRole('button', { name: 'Again' }).waitFor();
      });
      report('HELLO out of noise', `${(ms / 1000).toFixed(1)} s`);
    },
    { speed: 60 },
  );
