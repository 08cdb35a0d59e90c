import { button, download, expect, open, status, test } from '../support/page.ts';

const DRAWN = 'data=blank&k=2&strokes=draw:100,100,120,90,800,700';

function upload(page, rows) {
  const lines = Array.from({ length: rows }, (_, i) =>
    [17, 31, 53].map((by) => ((i * by) % 997) + (i % 13) / 16),
  );
  const buffer = Buffer.from(['a,b,c', ...lines].join('\n'));
  return page.locator('input[type=file]').setInputFiles({ name: 'own.csv', mimeType: 'text/csv', buffer });
}

test('what Undo takes away, Redo brings back, also after a reload', async ({ page }) => {
  await open(page, DRAWN, 'Start');
  await page.goto('./#data=blank&k=1&strokes=draw:5,5');
  await expect(page).toHaveURL(/v=1.*draw:5,5/);
  await page.reload();
  await button(page, 'Undo').click();
  await expect(page).toHaveURL(/draw:100,100/);
  await button(page, 'Redo').click();
  await expect(page).toHaveURL(/draw:5,5/);
});

test('a drawing begun from a million points survives a reload', async ({ page }) => {
  await open(page, 'data=blobs&n=1000000&panel=data', 'Start');
  await button(page, 'Draw').click();
  await expect(status(page)).toContainText('No points yet');
  await page.mouse.click(400, 400);
  await expect(page).toHaveURL(/strokes=/);
  await page.reload();
  await expect(status(page)).toHaveText('Start: 4 centroids placed');
});

test('a worker that cannot be fetched leaves the work in the address', async ({ page, faults }) => {
  await page.route(/assets\/worker-/, (route) => route.abort());
  await page.goto(`./#${DRAWN}`);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await page.reload();
  await expect(status(page)).toHaveText('Start: 2 centroids placed');
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});

test('Share asks before a table goes into a link, even before its first picture', async ({ page }) => {
  await page.route(/assets\/projection-/, () => {});
  await open(page, 'data=file');
  await upload(page, 20);
  await expect(page.getByLabel('Standardise columns')).toBeVisible();
  await button(page, 'Share').click();
  await expect(button(page, 'Put the data in the link')).toBeVisible();
  await expect(page.getByLabel('Link', { exact: true })).toHaveCount(0);
});

test('the start of a link or a lesson does not switch off the search on a new table', async ({ page }) => {
  await open(page, 'data=rings&start=kmeans++&panel=table');
  await upload(page, 200);
  await expect(page.getByText(/SSE fell by|No better clustering/)).toBeVisible();
});

test('an export that waits while k changes holds the searched result of the new k', async ({ page }) => {
  await open(page, 'panel=table&speed=slowest');
  await upload(page, 30_000);
  const setK = (k) =>
    page.getByLabel('Clusters (k)').evaluate((field, k) => {
      field.value = k;
      field.dispatchEvent(new Event('change'));
    }, k);
  await setK(60);
  const waiting = download(page, 'Export centroids');
  await expect(page.getByText('Finishing the run')).toBeVisible();
  await setK(9);
  const first = await waiting;
  await expect(page.getByText(/SSE fell by|No better clustering/)).toBeVisible();
  expect(first.bytes.toString().trim().split('\n')).toHaveLength(10);
  expect((await download(page, 'Export centroids')).bytes).toEqual(first.bytes);
});
