import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { decodeGif } from '../support/gif.js';
import { button, download, dropFiles, expect, open, stagePixels, status, test } from '../support/page.ts';
import { expectOriginalPicture } from '../support/pictures.ts';
import { workbookOf } from '../support/workbook.js';

/** Where the copy that the site offered was saved, with nothing beside it. */
let fileUrl: string;
let requests: string[];

test.beforeEach(async ({ page, context }, { outputDir }) => {
  await open(page, 'panel=export');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download page' }).click(),
  ]);
  const path = `${outputDir}/${file.suggestedFilename()}`;
  await file.saveAs(path);
  fileUrl = pathToFileURL(path).href;
  await page.goto('about:blank');
  await context.setOffline(true);
  requests = [];
  context.on('request', (request) => requests.push(request.url()));
});

test.afterEach(() => {
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([fileUrl]);
});

test("the one-file page plays the original's run and exports it, from a file with no network", async ({
  page,
}) => {
  expect(fileUrl).toMatch(/\/kmeans-live\.html$/);
  await page.goto(`${fileUrl}#seed=1&panel=export`);
  await expect(status(page)).toContainText('Start');
  await button(page, 'Play').click();
  await expect(status(page)).toHaveText('Converged after 20 iterations');
  expectOriginalPicture(await stagePixels(page));
  expectOriginalPicture(decodeGif((await download(page, 'Export GIF')).bytes).frames.at(-1));
  await expect(page.getByRole('link', { name: 'Download page' })).toBeHidden();
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /^data:/);
});

// Three groups in three columns, so that the projection is loaded too.
const ROWS = 30_000;
const table = [
  ['p', 'q', 'r'],
  ...Array.from({ length: ROWS }, (_, i) =>
    [1, 2.3, 3.7].map((turn) => (i % 3) * 20 * turn + Math.sin(i * turn)),
  ),
];
const FILES = {
  'groups.csv': () => table.join('\n'),
  'groups.xlsx': () => workbookOf({ Groups: table }),
};

for (const [name, content] of Object.entries(FILES)) {
  test(`the one-file page clusters ${name}`, async ({ page }) => {
    await page.goto(`${fileUrl}#panel=table`);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: '', buffer: Buffer.from(content()) });
    await expect(page.getByText('30,000 rows × 3 columns clustered.')).toBeVisible();
    const lines = (await download(page, 'Export CSV')).bytes.toString().trimEnd().split('\r\n');
    const clusters = lines.slice(1).map((line) => line.split(',').at(-1));
    expect(new Set(clusters).size).toBe(3);
    expect(clusters).toEqual(Array.from({ length: ROWS }, (_, i) => clusters[i % 3]));
  });
}

test('the one-file page opens saved work, and saves it again', async ({ page }) => {
  await page.goto(`${fileUrl}#seed=1`);
  await dropFiles(page, {
    'a.kmeans': readFileSync(new URL('../fixtures/saved-v1/table.kmeans', import.meta.url)),
  });
  await expect(page.getByText('60 rows × 2 columns clustered.')).toBeVisible();
  expect((await download(page, 'Save work')).name).toBe('trees.kmeans');
});
