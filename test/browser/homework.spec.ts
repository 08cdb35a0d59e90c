import { readFileSync } from 'node:fs';
import { button, expect, open, status, test } from '../support/page.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const cases = JSON.parse(readFileSync(new URL('../fixtures/engine-cases.json', import.meta.url), 'utf8'));
const exercise = cases.findLast(({ points }) => points[0].length === 2);

const pointsBox = (page) => page.getByRole('textbox', { name: 'Points', exact: true });
const tableOf = (page, name) =>
  page
    .getByRole('region', { name, exact: true })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));

async function workOut(page, points, centroids) {
  await open(page, 'seed=1&panel=homework');
  await pointsBox(page).fill(points);
  await page.getByLabel('Starting centroids').fill(centroids);
  await button(page, 'Work it out').click();
}

test('typed points give the right tables, in step with the picture', async ({ page }) => {
  const { points, init, expect: answer } = exercise;
  await workOut(page, points.map((point) => `(${point.join(', ')})`).join('\n'), init.join('\n'));
  const squares = (point, centroids) => centroids.map(([x, y]) => (point[0] - x) ** 2 + (point[1] - y) ** 2);
  const rows = (centroids, shown) =>
    points.map((point, row) =>
      [`P${row + 1}`, ...point, ...squares(point, centroids).map(shown), 'AB'[answer.labels[row]]].map(
        String,
      ),
    );

  await expect
    .poll(() => tableOf(page, 'Distances'))
    .toEqual(rows(init, (square) => Number(Math.sqrt(square).toFixed(3))));
  expect((await tableOf(page, 'New centroids')).map((row) => row.slice(1, 3).map(Number))).toEqual(
    answer.centroids,
  );
  await expect(page.getByText(`SSE after update ${answer.sse}`)).toBeVisible();

  await page.getByRole('radio', { name: 'Squared' }).check();
  await button(page, 'Step').click();
  await button(page, 'Step').click();
  await expect(status(page)).toHaveText(`Converged after ${answer.iterations} iterations`);
  await expect
    .poll(() => tableOf(page, 'Squared distances'))
    .toEqual(rows(answer.centroids, (square) => square));
});

test('the copy pastes as cells and as a table, and a name stays text', async ({ page }) => {
  await open(page, `data=typed&points=-1;5&centroids=0&names=["=1+1","<b>x"]&panel=homework&step=1`);
  await button(page, 'Copy all').click();
  await expect(page.getByText('Copied')).toBeVisible();
  const [text, html] = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return Promise.all(['text/plain', 'text/html'].map(async (type) => (await item.getType(type)).text()));
  });
  expect(text.split('\n').slice(0, 5)).toEqual([
    'Iteration 1: Distances',
    'Point\tx\tA (0)\tJoins',
    "'=1+1\t-1\t1\tA",
    '<b>x\t5\t5\tA',
    'SSE after assign\t26',
  ]);
  expect(text).toContain('Iteration 2: Distances');
  expect(html).toContain('<td>&lt;b&gt;x</td>');
});

test('a mistake is pointed out by line; the text and the run are kept, even after a reload', async ({
  page,
}) => {
  const typed = '1, 2\n\n3, four\n5, 6';
  await workOut(page, typed, '1, 2');
  await expect(page.getByRole('alert')).toHaveText('Points, line 3: “four” is not a number.');
  await expect(status(page)).toHaveText('Start: 4 centroids placed');
  await page.reload();
  await expect(pointsBox(page)).toHaveValue(typed);
  await pointsBox(page).fill('1, 2, 3\n4, 5, 6');
  await button(page, 'Work it out').click();
  await expect(page.getByRole('alert')).toHaveText(
    'Starting centroids: each has 2 values, but each point has 3.',
  );
});

test('centroids can be named points, and an empty cluster can stay put', async ({ page }) => {
  await workOut(page, 'A1 (1, 0, 0)\nA2 (2, 0, 0)\nB1 (9, 0, 1)', 'A1, A1');
  await expect.poll(async () => (await tableOf(page, 'New centroids'))[1]).toEqual(['B', '9', '0', '1', '']);
  await expect(page.getByText('B was empty, so it jumped to B1')).toBeVisible();
  await page.getByLabel('An empty cluster stays put').check();
  await expect.poll(async () => (await tableOf(page, 'New centroids'))[1]).toEqual(['B', '1', '0', '0', '']);
  await expect(page.getByText('An empty cluster keeps its centroid where it is.')).toBeVisible();
});

test('a centroid that is zero on paper is shown as zero', async ({ page }) => {
  await workOut(page, '0.1,0.1\n0.2,0.2\n0.3,-0.3', '1,1');
  await expect.poll(() => tableOf(page, 'New centroids')).toEqual([['A', '0.2', '0', 'P1, P2, P3']]);
});

test('a one-dimensional exercise can be typed on one line', async ({ page }) => {
  await workOut(page, '2, 4, 10, 12', '2, 4');
  await expect
    .poll(async () => (await tableOf(page, 'New centroids')).map((row) => row[1]))
    .toEqual(['2', '8.667']);
});
