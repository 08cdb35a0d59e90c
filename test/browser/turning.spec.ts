import {
  button,
  countDifferences,
  expect,
  expectAccessible,
  open,
  stage,
  stagePixels,
  status,
  test,
} from '../support/page.ts';
import { drag, findSquare, touch } from '../support/stage.ts';

const IRIS = 'data=iris&k=3&step=2';
const angleOf = (page) => () => new URLSearchParams(new URL(page.url()).hash.slice(1)).get('angle');

test('a drag turns the picture, its link opens at the same angle, and 3D lays it flat again', async ({
  page,
  freshPage,
}) => {
  await open(page, IRIS, 'Iteration 1');
  const flat = await stagePixels(page);
  await drag(page, { x: 500, y: 60 }, { x: 600, y: 110 });
  await expect.poll(angleOf(page)).toBe('40,20');
  await expectAccessible(page);
  await page.mouse.move(1300, 5);
  const turned = await stagePixels(page);
  expect(countDifferences(turned, flat)).toBeGreaterThan(50_000);

  const other = await freshPage();
  await other.goto(page.url());
  await expect(status(other)).toContainText('Iteration 1');
  expect(countDifferences(await stagePixels(other), turned)).toBe(0);

  await page.keyboard.press('ArrowRight');
  await expect(status(page)).toContainText('Iteration 2');
  await page.keyboard.press('ArrowLeft');
  await button(page, '3D').click();
  await expect.poll(angleOf(page)).toBeNull();
  expect(countDifferences(await stagePixels(page), flat)).toBe(0);
});

test('the arrow keys turn it, and Shift and a drag pan it', async ({ page }) => {
  await open(page, IRIS, 'Iteration 1');
  await page.getByRole('application').focus();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowDown']) await page.keyboard.press(key);
  await expect.poll(angleOf(page)).toBe('-20,10');
  await page.keyboard.down('Shift');
  await drag(page, { x: 100, y: 60 }, { x: 200, y: 110 });
  await expect(page).toHaveURL(/angle=-20,10&zoom=/);
});

test('a centroid dragged in a turned picture stays where it is dropped', async ({ page }) => {
  await open(page, `${IRIS}&angle=-50,30`, 'Iteration 1');
  await drag(page, await findSquare(page, 0xe69f00), { x: 200, y: 100 });
  await expect(page).toHaveURL(/angle=-50,30.*edits=2:move:1/);
  const { x, y } = await findSquare(page, 0xe69f00);
  expect(Math.hypot(x - 200, y - 100)).toBeLessThan(5);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });
  const along = (x, y, right) => Array.from({ length: 6 }, (_, i) => ({ x: x + (right * i) / 5, y }));

  test('a finger turns the picture, and a pinch zooms it', async ({ page }) => {
    await open(page, IRIS, 'Iteration 1');
    await page.waitForLoadState('networkidle');
    const { y } = await stage(page).boundingBox();
    await touch(page, along(150, y + 12, 100));
    await expect.poll(angleOf(page)).toBe('40,0');
    await touch(page, along(160, y + 12, -40), along(240, y + 12, 40));
    await expect(page).toHaveURL(/angle=40,0&zoom=[^,]*,[^,]*,2\b/);
  });

  test('a pinch with the brush in hand leaves no points, and nothing to redo', async ({ page }) => {
    await open(page, 'data=blank&panel=data');
    await button(page, 'Draw').click();
    const { y } = await stage(page).boundingBox();
    await touch(page, along(160, y + 80, -40), along(240, y + 80, 40));
    await expect(page).toHaveURL(/zoom=/);
    expect(page.url()).not.toContain('strokes');
    await expect(page.getByRole('button', { name: /^(Undo|Redo)$/, disabled: false })).toHaveCount(0);
  });
});
