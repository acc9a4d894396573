// The studio's panels, from its list of features, so that the tests of layout visit a new one without being told.
import { STUDIO_FEATURES } from '../../src/features/studio.ts';
import { expect } from './app.ts';

/** The places where a button is always there to be reached. */
const RAIL_PLACES = ['ruleField', 'editingTools', 'viewingTools', 'railTools'];

const PANELS = STUDIO_FEATURES.flatMap(({ commands = {}, panels }) =>
  Object.values(commands)
    .filter(({ panel }) => panel)
    .map(({ panel, label, buttons = {}, when }) => ({
      title: panels[panel].title,
      label,
      hasRailButton: RAIL_PLACES.some((place) => place in buttons),
      isConditional: when !== undefined,
    })),
);

/** Leaves a glider on the board and another in hand, which is what a command for a stamp can work on. */
async function aimGliderAtGlider(app) {
  await app.canvas.focus();
  await app.clear();
  await app.press('9', 'Enter');
  await app.expectStat('population', 5);
  await app.press('9', 'x');
}

/** Opens each panel in turn, by its button in the rail or else from Find, and hands it to `look`. The last stays open. */
export async function visitPanels(app, look) {
  const fromFind = PANELS.filter(({ hasRailButton }) => !hasRailButton);
  const fromRail = PANELS.filter(({ hasRailButton }) => hasRailButton);
  for (const { title, label } of fromRail) await look(await app.openPanel(title, label));
  for (const { title, label, isConditional } of fromFind) {
    if (isConditional) await aimGliderAtGlider(app);
    await app.find(label);
    const panel = app.page.getByRole('region', { name: title, exact: true });
    await expect(panel.locator('.lc-panel-body > *').first()).toBeVisible();
    await look(panel);
  }
}
