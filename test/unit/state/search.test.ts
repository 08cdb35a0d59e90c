import { expect, test } from 'vitest';
import { newStart } from '../../../src/state/commands.ts';
import { createSearch } from '../../../src/state/search.ts';
import { Task } from '../../../src/state/task.ts';
import { openPage } from '../../support/store.ts';

const STUCK = 'data=blobs&n=600&k=6&seed=32';

test('Find best is one step of Undo, and its outcome belongs to the run that it left', async () => {
  const { store, frame } = openPage(STUCK);
  const search = store.part(createSearch);
  await search.findBest();
  const { state, best } = search.outcome.value;
  expect([state, (await frame()).sse < best.before / 2]).toEqual(['done', true]);
  store.undo();
  expect([search.outcome.value, (await frame()).sse, store.history.canUndo.value]).toEqual([
    null,
    best.before,
    false,
  ]);
  store.redo();
  expect(search.outcome.value.state).toBe('done');
});

test('a search is cancelled by hand, or by another run taking the stage', async () => {
  const { store } = openPage(STUCK);
  const search = store.part(createSearch);
  const first = search.findBest();
  search.task.cancel();
  await first;
  expect([search.outcome.value.state, search.restsOnOneStart.value]).toEqual(['cancelled', true]);

  const second = search.findBest();
  store.restart(newStart(2));
  await second;
  expect([search.outcome.value, search.task.running, store.run.value.edits]).toEqual([null, false, []]);
});

test('a task gives the result of its latest run only, and reports a failure once', async () => {
  const errors = [];
  const task = new Task((error) => errors.push(error));
  const first = task.run(() => Promise.reject('too late'));
  const second = task.run(async ({ onProgress }) => {
    onProgress(0.5);
    return task.progress.value;
  });
  expect([await first, await second, task.progress.value]).toEqual([undefined, 0.5, null]);
  expect([await task.run(() => Promise.reject('failed')), errors]).toEqual([undefined, ['failed']]);
});
