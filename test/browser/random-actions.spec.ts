import { Random } from '../../src/kmeans/random.ts';
import { button, countDifferences, expect, open, stage, stagePixels, status, test } from '../support/page.ts';
import { drag } from '../support/stage.ts';

const ACTIONS = 300;
const CONTROLS = 'button, select, input:not([type=file], [readonly]), textarea, summary';
const TYPED = ['1', '2', '3', '7', '40', '0', '-1', '2.5', 'abc', '', '30000', '99999999'];
const EXERCISES = ['1,1\n2,1\n8,9\n9,7\n5,5', '1,1\n9,7', '0\n1\n5', '1,2,3\n3,2,1\n0,0,9', '1,2\nx'];
const KEYS = ['Space', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'r', 'Escape', 'Control+z', 'Shift+ArrowUp'];

function csv(rows) {
  const lines = Array.from(
    { length: rows },
    (_, i) => `${(i % 3) * 10 + (i % 7)},${(i * 37) % 11},${i % 5},g${i % 3}`,
  );
  return `width,height,depth,group\n${lines.join('\n')}\n`;
}

const FILES = [csv(60), csv(40_000), 'only,words\nin,here\n'];

/** Does one thing that a user could do, without waiting for the last one to finish. */
async function act(page, random) {
  const oneOf = (choices) => choices[random.nextInt(choices.length)];
  const roll = random.nextInt(100);
  const inDialog = (await page.getByRole('dialog').count()) > 0;

  if (roll < 4) {
    return page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'dropped.csv'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, oneOf(FILES));
  }
  if (roll < 14) return page.keyboard.press(oneOf(KEYS));
  if (roll < 26 && !inDialog) {
    const box = await page.locator('.stage').boundingBox();
    const spot = () => ({
      x: box.x + box.width * random.nextDouble(),
      y: box.y + box.height * random.nextDouble(),
    });
    const from = spot();
    if (roll < 24) return drag(page, from, roll < 19 ? from : spot());
    await page.mouse.move(from.x, from.y);
    return page.mouse.wheel(0, oneOf([-200, 200]));
  }

  // Most of the controls are in whichever section is open.
  const within = inDialog ? 'dialog' : roll < 68 ? '.panel' : roll < 78 ? ':is(.section h2, nav)' : 'body';
  const choice = { within, controls: CONTROLS, which: random.nextDouble(), how: random.nextDouble() };
  const texts = { typed: oneOf(TYPED), exercise: oneOf(EXERCISES) };
  await page.evaluate(
    ({ within, controls, which, how, typed, exercise }) => {
      const usable = (scope) =>
        [...document.querySelectorAll(`${scope} :is(${controls})`)].filter(
          (one) => one.checkVisibility() && !one.disabled,
        );
      const all = usable(within).length > 0 ? usable(within) : usable(':is(.section h2, nav)');
      const control = all[Math.floor(which * all.length)];
      if (control.matches('select')) control.selectedIndex = Math.floor(how * control.length);
      else if (control.matches('[type=range]')) control.value = how * control.max;
      else if (control.matches('textarea')) control.value = exercise;
      else if (control.matches('[type=text]')) control.value = typed;
      else return control.click();
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
    },
    { ...choice, ...texts },
  );
}

/** Closes whatever lies over the stage, and stops whatever is still moving. */
async function comeToRest(page) {
  await page.keyboard.press('Escape');
  await page.mouse.move(0, 0);
  if ((await page.locator('html').getAttribute('lang')) === 'ja') await button(page, 'English').click();
  await expect(async () => {
    for (const name of ['Cancel', 'Pause', 'Done'])
      await button(page, name).evaluateAll((all) => all[0]?.click());
    await page.locator('.notice .button-icon').evaluateAll((all) => all.map((close) => close.click()));
    await expect(page.locator('progress, .notice, dialog, [aria-busy=true], .icon-pause')).toHaveCount(0, {
      timeout: 1000,
    });
  }).toPass();
}

for (const seed of (process.env.ACTION_SEEDS ?? '1,2').split(',').map(Number)) {
  test(`${ACTIONS} random actions leave a working page whose link shows the same picture (seed ${seed})`, async ({
    page,
    freshPage,
  }) => {
    test.setTimeout(300_000);
    const random = new Random(seed * 7919);
    await page.addInitScript(() => {
      let state = 1;
      Math.random = () => {
        state = (state * 48271) % 2147483647;
        return state / 2147483647;
      };
    });
    page.on('filechooser', () => {});
    await open(page);
    for (let action = 0; action < ACTIONS; action++) {
      await act(page, random);
      expect(await page.getByRole('alert').allInnerTexts()).not.toContainEqual(
        expect.stringMatching(/went wrong|問題が発生/),
      );
    }

    await comeToRest(page);
    await button(page, 'Share').click();
    const confirm = button(page, 'Put the data in the link');
    const link = page.getByLabel('Link', { exact: true });
    const refusal = page.getByRole('dialog').getByRole('alert');
    await expect(confirm.or(link).or(refusal)).toBeVisible();
    if (await confirm.isVisible()) await confirm.click();
    await expect(link.or(refusal)).toBeVisible();
    if (await refusal.isVisible()) {
      // The large file is on the stage. It must be possible to leave it.
      await expect(refusal).toContainText('too many for a link');
      await page.keyboard.press('Escape');
      await page.evaluate(() => location.assign('#data=moons&panel=table'));
      await comeToRest(page);
      await button(page, 'Share').click();
    }
    const address = await link.inputValue();
    await page.keyboard.press('Escape');

    const other = await freshPage();
    await other.goto(address);
    await expect(stage(other)).toBeVisible();
    await expect(status(other)).toHaveText(await status(page).textContent());
    await expect(other.getByRole('alert')).toHaveCount(0);
    expect(countDifferences(await stagePixels(other), await stagePixels(page), 16)).toBe(0);

    await page.evaluate(() => location.assign('#seed=1'));
    await button(page, 'Play').click();
    await expect(status(page)).toHaveText('Converged after 20 iterations');
  });
}
