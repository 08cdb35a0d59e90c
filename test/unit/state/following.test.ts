import { expect, test } from 'vitest';
import { chooseRows } from '../../../src/data/table/source.ts';
import { adopt, createScoring } from '../../../src/features/results/scores.ts';
import { openTable } from '../../../src/features/table/reading.ts';
import { chooseStart, nameCluster, newStart, setK, setSource } from '../../../src/state/commands.ts';
import { createSearch } from '../../../src/state/search.ts';
import { END } from '../../../src/worker/steps.ts';
import { bytesOf, groupsCsv, openPage } from '../../support/store.ts';

/** Three groups of 10, 30 and 20 rows, each named by its size. */
async function named() {
  const page = openPage();
  const { store } = page;
  await openTable(store, bytesOf(groupsCsv()), 'own.csv');
  for (const [cluster, name] of ['thirty', 'twenty', 'ten'].entries())
    store.apply(nameCluster(cluster, name));
  return {
    store,
    search: store.part(createSearch),
    /** Each cluster's name and size, in the order of their letters. */
    async clusters() {
      store.playback.seek(END);
      const { sizes } = await page.frame();
      return sizes.map((size, label) => `${store.run.value.names[label] ?? ''} ${size}`.trim());
    },
  };
}

const AS_NAMED = ['thirty 30', 'twenty 20', 'ten 10'];

test('letters and names follow when rows are left out, though the sizes change places', async () => {
  const { store, search, clusters } = await named();
  const most = Array.from({ length: 25 }, (_, i) => 10 + i);
  await search.cluster(setSource(chooseRows(store.source.value, most, false)));
  expect(await clusters()).toEqual(['thirty 5', 'twenty 20', 'ten 10']);
  store.undo();
  expect(await clusters()).toEqual(AS_NAMED);
});

test('they follow when the columns or their scale change', async () => {
  const { store, search, clusters } = await named();
  await search.cluster(setSource({ ...store.source.value, columns: [0], standardise: false }));
  expect(await clusters()).toEqual(AS_NAMED);
});

test('a larger k adds a letter, and a name that a smaller k had no room for comes back', async () => {
  const { store, search, clusters } = await named();
  await search.cluster(setK(4));
  expect(store.run.value.names).toEqual(['thirty', 'twenty', 'ten']);
  await search.cluster(setK(2));
  store.apply(nameCluster(0, 'renamed'));
  await search.cluster(setK(3));
  expect(await clusters()).toEqual(['renamed 30', 'twenty 20', 'ten 10']);
});

test('they outlast quick changes, and Cancel', async () => {
  const { store, search, clusters } = await named();
  await Promise.all([5, 2, 7, 3].map((k) => search.cluster(setK(k))));
  expect(await clusters()).toEqual(AS_NAMED);
  const cancelled = search.cluster(setK(4));
  search.task.cancel();
  await cancelled;
  expect([store.run.value.names, search.outcome.value.state]).toEqual([
    ['thirty', 'twenty', 'ten'],
    'cancelled',
  ]);
});

test('they come back to a change that was undone before its search had ended, and then redone', async () => {
  const { store, search, clusters } = await named();
  const undone = search.cluster(setSource({ ...store.source.value, standardise: false }));
  store.undo();
  await undone;
  store.redo();
  await search.finish(new AbortController().signal);
  expect(await clusters()).toEqual(AS_NAMED);
});

test('they outlast an Undo to a change that another had overtaken', async () => {
  const { store, search, clusters } = await named();
  await Promise.all([search.cluster(setK(4)), search.cluster(setK(2))]);
  store.undo();
  await search.cluster(setK(3));
  expect(await clusters()).toEqual(AS_NAMED);
});

test('they outlast a Find best that is pressed while they are on their way', async () => {
  const { store, search, clusters } = await named();
  const { scoreUpTo, scores } = store.part(createScoring);
  await scoreUpTo(3);
  await Promise.all([adopt(store, scores.value[2]), search.findBest()]);
  expect(await clusters()).toEqual(AS_NAMED);
});

test('they follow a k that is taken from Choose k', async () => {
  const { store, clusters } = await named();
  const { scoreUpTo, scores } = store.part(createScoring);
  await scoreUpTo(4);
  for (const k of [4, 2, 3]) await adopt(store, scores.value[k - 1]);
  expect(await clusters()).toEqual(AS_NAMED);
});

test('they follow into a longer file of the same clusters, but not into other data', async () => {
  const { store, clusters } = await named();
  await openTable(store, bytesOf(groupsCsv([40, 30, 35])), 'next.csv');
  expect(await clusters()).toEqual(['thirty 30', 'twenty 35', 'ten 40']);
  await openTable(store, bytesOf(groupsCsv().replace(/^(\d)/gm, '900$1')), 'other.csv');
  expect(store.run.value.names).toEqual([]);
});

test('a start that the user chose keeps its order, and the names go to its clusters', async () => {
  const { store, search, clusters } = await named();
  await search.cluster(chooseStart('farthest'));
  expect([store.run.value.start.method, (await clusters()).sort()]).toEqual([
    'farthest',
    AS_NAMED.toSorted(),
  ]);
  store.restart(newStart(5));
  expect(store.run.value.names).toEqual([]);
});
