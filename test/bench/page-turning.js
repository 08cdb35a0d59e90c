import { blobs } from './engine-inputs.js';

const COLUMNS = 4;
const TURN_MS = 2500;

/** Opens a table of five blobs, and waits until its run has ended. */
export async function openSolid(page, count) {
  const values = blobs(count, COLUMNS, 5);
  const rows = Array.from({ length: count }, (_, row) =>
    Array.from(values.subarray(COLUMNS * row, COLUMNS * (row + 1)), (value) => value.toFixed(3)),
  );
  const buffer = Buffer.from(`a,b,c,d\n${rows.join('\n')}`);
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'blobs.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('button', { name: '3D' }).waitFor({ timeout: 120_000 });
  await page
    .getByRole('status')
    .getByText(/Converged|best/i)
    .waitFor({ timeout: 120_000 });
  await page.waitForFunction(() => performance.now() - probe.pictures.at(-1).end > 1000);
}

/** Drags for a while. The moves come from within the page, since the driver would wait for each to be drawn. */
export async function turn(page) {
  const { x, y } = await page.getByRole('application').boundingBox();
  await page.mouse.move(x + 200, y + 90);
  await page.mouse.down();
  await page.getByRole('application').evaluate(
    async (stage, [clientX, clientY, duration]) => {
      for (const start = performance.now(); performance.now() - start < duration; ) {
        const moved = (performance.now() - start) / 5;
        stage.dispatchEvent(
          new PointerEvent('pointermove', { pointerId: 1, clientX: clientX + moved, clientY: clientY + 50 }),
        );
        await new Promise(requestAnimationFrame);
      }
    },
    [x + 200, y + 90, TURN_MS],
  );
  await page.mouse.up();
}
