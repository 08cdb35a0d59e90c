import { readFileSync } from 'node:fs';
import { button, countDifferences, expect, open, stagePixels, status, test } from '../support/page.ts';
import { drag, findSquare, sharedLink } from '../support/stage.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const released = JSON.parse(readFileSync(new URL('../fixtures/links-v1.json', import.meta.url), 'utf8'));

test('a bad start prepared by hand is shared, and reopens the same in a fresh browser', async ({
  page,
  freshPage,
}) => {
  await open(page, 'data=blobs&k=3&overlays=regions,trails&panel=start');
  await page.getByLabel('Start', { exact: true }).selectOption('Placed by hand');
  for (const [i, x] of [150, 200, 250].entries()) {
    await page.mouse.click(x, 800 - 50 * i);
    await expect(status(page)).toContainText(`Start: ${i + 1} centroid`);
  }
  await button(page, 'Done').click();
  for (let step = 0; step < 3; step++) await button(page, 'Step').click();
  await expect(status(page)).toContainText('Iteration 2 · assign');
  await drag(page, await findSquare(page, 0xe69f00), { x: 700, y: 200 });
  await button(page, 'Step').click();
  await expect(status(page)).toContainText('Iteration 3 · assign');

  const link = await sharedLink(page);
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const other = await freshPage();
  await other.goto(link);
  await expect(status(other)).toHaveText(await status(page).innerText());
  expect(countDifferences(await stagePixels(other), await stagePixels(page))).toBe(0);
  await expect(button(other, 'Play')).toBeVisible();
});

test('points too many for a link get a refusal and no link', async ({ page }) => {
  const points = Array.from({ length: 2000 }, (_, i) => `${i}.123456,${i % 97}.654321`);
  await open(page, `data=typed&points=${points.join(';')}`, 'Start');
  await button(page, 'Share').click();
  await expect(page.getByRole('alert')).toContainText('too many for a link');
  await expect(page.getByLabel('Link', { exact: true })).toHaveCount(0);
});

test('every released link opens with a picture and no complaint', async ({ page }) => {
  test.slow();
  for (const { link, runs } of released) {
    await open(page, link.slice(1));
    const step = Math.max(...runs.map((run) => run.step));
    await expect(page.getByRole('slider').first()).toHaveValue(String(step));
    await expect(page.locator('canvas')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});
