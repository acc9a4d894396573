import { expect } from './app.ts';

export const controlsOf = (page) =>
  page.locator('button, input, select, a').evaluateAll((all) =>
    all
      .filter((control) => control.checkVisibility())
      .map((control) => ({
        html: control.outerHTML.slice(0, 200),
        ...control.getBoundingClientRect().toJSON(),
        spills: !control.matches('input, select') && control.scrollWidth > control.clientWidth + 1,
        slidesSideways: control.closest('.lc-chips') !== null,
      })),
  );

export async function expectSoundControls(page, smallest) {
  const { width } = page.viewportSize();
  const controls = await controlsOf(page);
  const isCutOff = ({ left, right, spills, slidesSideways }) =>
    spills || (!slidesSideways && (left < 0 || right > width));
  expect(controls.filter(isCutOff)).toEqual([]);
  expect(controls.filter((box) => Math.min(box.width, box.height) < smallest)).toEqual([]);
  const overflows = await page
    .locator('html, .lc-frame, .lc-learn')
    .evaluateAll((all) => all.map((box) => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth));
  expect(overflows).toEqual([0, 0]);
}

/** In view, and with nothing lying over it. */
export async function expectReachable(control) {
  await expect(control).toBeInViewport({ ratio: 0.99 });
  await control.click({ trial: true, timeout: 5000 });
}
