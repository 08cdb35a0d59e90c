import { expect, test } from 'vitest';
import { chooseK } from '../../../src/kmeans/index.ts';
import { DEFAULT_RULES } from '../../../src/kmeans/rules.ts';
import { scoreOnEveryCore } from '../../../src/worker/results/spread.ts';
import { openPage } from '../../support/store.ts';
import { randomRows, SHAPES } from '../kmeans/inputs.ts';

/** Scores k = 1 to 5, and gives the scores and the further workers that were started. */
async function spread(rows, { cores = 3, spoil = (worker) => worker, onScore = () => {} } = {}) {
  const { surroundings } = openPage().store;
  const [scores, extras, controller] = [[], [], new AbortController()];
  const spawn = () => {
    const worker = surroundings.spawn();
    const extra = { ended: false };
    const { terminate } = worker;
    extras.push(extra);
    worker.terminate = () => {
      extra.ended = true;
      terminate();
    };
    return spoil(worker);
  };
  const source = { kind: 'shared', rows, columns: null, standardise: false };
  const input = { source, ks: [1, 2, 3, 4, 5], seed: 1, rules: DEFAULT_RULES };
  await scoreOnEveryCore({ ...surroundings, spawn, cores }, input, controller.signal, (score) => {
    scores.push(score);
    onScore(controller, extras);
  }).catch((error) => expect(error).toBe(controller.signal.reason));
  return { scores, extras };
}

const WIDE = randomRows(1, 250, 20, SHAPES.blobs);

test.each([
  [2, randomRows(1, 2100, 2, SHAPES['many scales'])],
  [20, WIDE],
])("in %i dimensions, several workers give the library's scores, in order, and then end", async (_, rows) => {
  const { scores, extras } = await spread(rows);
  expect(scores).toEqual(chooseK(rows, { maxK: 5 }).scores);
  expect(extras).toEqual([{ ended: true }, { ended: true }]);
});

test('one core, or a few points, start no further worker, and k stops at the number of points', async () => {
  expect((await spread(WIDE, { cores: 1 })).extras).toEqual([]);
  expect(await spread(WIDE.slice(0, 3))).toMatchObject({
    extras: [],
    scores: [{ k: 1 }, { k: 2 }, { k: 3 }],
  });
});

test('the work of a further worker that fails is done by the first', async () => {
  const spoil = () => {
    throw new Error('No more workers');
  };
  const { scores, extras } = await spread(WIDE, { spoil });
  expect(extras.length).toBeGreaterThan(0);
  expect(scores).toEqual(chooseK(WIDE, { maxK: 5 }).scores);
});

test('cancelling ends the further workers', async () => {
  const { scores, extras } = await spread(WIDE, {
    onScore: (controller, extras) => extras.length > 0 && controller.abort(),
  });
  expect(scores.length).toBeLessThan(5);
  expect(extras).toEqual([{ ended: true }, { ended: true }]);
});
