import axe from 'axe-core';

/** What axe-core finds wrong with the app as it stands, minor faults aside. */
export async function seriousFaults({ page }) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source}; 0`);
  // Describing all that passes takes longer than the checks do.
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
