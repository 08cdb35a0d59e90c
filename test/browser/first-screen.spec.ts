import { PANELS } from '../../src/state/view.ts';
import { button, dropFiles, expect, open, stage, status, test } from '../support/page.ts';

test('k and the pictures are in view, and each starts something in one click', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await open(page, 'seed=1');
  expect(await page.locator('.side-scroll').evaluate((side) => side.scrollHeight - side.clientHeight)).toBe(
    0,
  );
  await button(page, 'One cluster more').click();
  await expect(status(page)).toHaveText('Start: 5 centroids placed');
  for (const shape of ['Blobs', 'Rings']) {
    await button(page, shape).click();
    await expect(page).toHaveURL(new RegExp(`data=${shape.toLowerCase()}.*step=end`));
  }
  await button(page, 'Draw your own').click();
  await expect(status(page)).toContainText('No points yet');
  await page.mouse.click(400, 300);
  await expect(status(page)).toHaveText('Start: 2 centroids placed');
  await page
    .getByLabel('Your table')
    .setInputFiles({ name: 'a.csv', mimeType: '', buffer: Buffer.from('p,q\n1.5,2\n3,4.5\n9,1\n8,7') });
  await expect(page.getByText('4 rows × 2 columns clustered.')).toBeVisible();
});

test('the end of the first run offers the same run slowly, with regions and trails', async ({ page }) => {
  const offer = button(page, 'Replay slowly, with regions and trails');
  await open(page, 'seed=1&step=38');
  await expect(offer).toHaveCount(0);
  await button(page, 'Step').click();
  await offer.click();
  await expect(status(page)).toContainText('Iteration 1');
  await expect(page).toHaveURL(/seed=1&look=annotated&overlays=regions,trails&speed=slow/);
});

test('after a click the keys drive the transport, and after Tab the control', async ({ page }) => {
  await open(page, 'seed=1&speed=slowest');
  await page.getByRole('radio', { name: 'Annotated' }).click();
  await page.keyboard.press('ArrowRight');
  await expect(status(page)).toContainText('Iteration 1 · assign');
  await expect(page.getByRole('radio', { name: 'Annotated' })).toBeChecked();

  await page.getByLabel('Speed').click();
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  await expect(status(page)).toContainText('Iteration 1 · update');
  await expect(page.getByLabel('Speed')).toHaveValue('slowest');

  await button(page, 'New data').click();
  await expect(page).not.toHaveURL(/seed=1&/);
  const [seed] = page.url().match(/seed=\d+&/);
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page).toHaveURL(/seed=1&/);
  await page.keyboard.press('Control+Shift+z');
  await expect(page).toHaveURL(new RegExp(seed));

  await button(page, 'New start').click();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(page).not.toHaveURL(new RegExp(seed));
});

test('a notice lies clear of the pane titles, and is never behind the Share dialog', async ({ page }) => {
  await open(page, 'data=blobs&compare=points&k=999');
  const [notice, picture] = [await page.getByRole('alert').boundingBox(), await stage(page).boundingBox()];
  expect(notice.y).toBeGreaterThan(picture.y + picture.height / 2);
  await page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new Error('refused'));
  });
  await button(page, 'Share').click();
  await button(page, 'Copy link').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('did not allow copying');
  await expect(page.locator('.notice')).toHaveCount(1);
});

test('Share says at once that there is nothing to share, or too much', async ({ page }) => {
  await open(page, 'data=file');
  await button(page, 'Share').click();
  await expect(page.getByRole('alert')).toContainText('nothing to share');
  await page.keyboard.press('Escape');
  await dropFiles(page, {
    'long.csv': ['p,q', ...Array.from({ length: 4000 }, (_, i) => [Math.sin(i), Math.cos(7 * i)])].join('\n'),
  });
  await expect(page.getByText('4,000 rows × 2 columns clustered.')).toBeVisible();
  await button(page, 'Share').click();
  await expect(page.getByRole('alert')).toContainText('too many for a link');
  await expect(button(page, 'Put the data in the link')).toHaveCount(0);
});

test('cancelling a GIF leaves the focus on its button', async ({ page }) => {
  await open(page, 'data=uniform&n=300000&k=100&panel=export');
  await button(page, 'Export GIF').click();
  await button(page, 'Cancel').press('Enter');
  await expect(button(page, 'Export GIF')).toBeFocused();
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

  test('k and the pictures follow the transport, and drawing gets the screen', async ({ page }) => {
    await open(page, 'seed=1');
    const tops = [];
    for (const part of ['.transport', '.quick', '.tiles', '.intro'])
      tops.push((await page.locator(part).boundingBox()).y);
    expect(tops).toEqual(tops.toSorted((a, b) => a - b));

    await button(page, 'Draw your own').tap();
    await expect.poll(async () => (await stage(page).boundingBox()).height).toBeGreaterThan(440);
    for (const part of [
      stage(page),
      ...['Erase', 'Clear', 'Undo', 'Done'].map((name) => button(page, name)),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await page.touchscreen.tap(200, 200);
    await expect(status(page)).toContainText('Start');
    await button(page, 'Clear').tap();
    await expect(status(page)).toContainText('No points yet');
    await button(page, 'Undo').tap();
    await expect(status(page)).toContainText('Start');
  });

  test('no label is clipped at 320 pixels in Japanese', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    for (const panel of PANELS) {
      await open(page, `lang=ja&data=blobs&step=end&compare=points&panel=${panel}`);
      await expect(page.locator('.panel > *').first()).toBeAttached();
      const clipped = await page
        .locator('button, .button, .switch span, .section-summary, .status span')
        .evaluateAll((all) =>
          all
            .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.getBoundingClientRect().right > 320)
            .map((one) => one.textContent),
        );
      expect(clipped, panel).toEqual([]);
    }
  });
});
