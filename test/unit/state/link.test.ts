import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SHAPES } from '../../../src/data/generated/shapes.ts';
import { importedTable } from '../../../src/data/table/kind.ts';
import { START_METHODS } from '../../../src/kmeans/start/methods.ts';
import { readKeys, writeKeys } from '../../../src/state/link/keys.ts';
import { readLink, writeLink, writeSharedLink } from '../../../src/state/link/link.ts';
import { OVERLAYS, PANELS } from '../../../src/state/view.ts';
import released from '../../fixtures/links-v1.json';
import { digest, showLink, snapshotOf } from '../../support/runs.ts';
import { openPage } from '../../support/store.ts';

describe('links of version 1 open the same run for ever', () => {
  test.each(released)('$link', async ({ link, points, runs }) => {
    const { view, frames } = await showLink(link);
    expect(digest(view.positions.join())).toBe(points);
    expect(frames.map(({ step, labels, sizes }) => ({ step, sizes, labels: digest(labels.join()) }))).toEqual(
      runs,
    );
  });

  test('they cover every shape and every start', () => {
    const all = released.map(({ link }) => ({ data: 'original', ...readKeys(link).keys }));
    expect(all.map(({ data }) => data)).toEqual(expect.arrayContaining([...SHAPES, 'typed', 'shared']));
    expect(all.map(({ start }) => start)).toEqual(expect.arrayContaining([...START_METHODS, 'given']));
  });
});

test('any values survive being written to an address and read back', () => {
  const value = fc.double({ min: -1e100, max: 1e100, noNaN: true }).map((x) => x + 0);
  const pair = fc.tuple(value, value).map((values) => [...values]);
  const text = fc.string({ unit: 'grapheme', maxLength: 8 });
  const keys = fc.record({
    data: fc.constantFrom('typed', 'shared'),
    points: fc.array(pair, { minLength: 2, maxLength: 2 }),
    names: fc.array(text, { minLength: 2, maxLength: 2 }),
    columns: fc.array(text, { minLength: 2, maxLength: 2 }),
    start: fc.constantFrom(...START_METHODS),
    seed: fc.maxSafeInteger(),
    edits: pair.map((to) => [
      { step: 1, kind: 'move', cluster: 3, to },
      { step: 2, kind: 'add', to },
      { step: 2, kind: 'remove', cluster: 4 },
    ]),
    overlays: fc.subarray([...OVERLAYS]),
    panel: fc.option(fc.constantFrom(...PANELS)),
    scale: fc.boolean(),
    step: fc.oneof(fc.nat(), fc.constant(Infinity)),
  });
  const property = fc.property(keys, (some) => {
    const all = snapshotOf(writeKeys(some));
    expect(all.document.source).toMatchObject({
      rows: some.points,
      names: some.names,
      columns: some.columns,
    });
    expect(all.document.runs).toMatchObject([
      { start: { method: some.start, seed: some.seed }, edits: some.edits },
    ]);
    const { hash } = new URL(writeSharedLink(all), 'http://127.0.0.1/');
    expect(readLink(hash)).toEqual({ snapshot: all, problems: [] });
  });
  fc.assert(property, { seed: 1 });
});

test('a drawing, a comparison and a view survive too, on every shape that the brush works on', () => {
  const made = {
    strokes: [
      { kind: 'draw', path: [1.5, -2] },
      { kind: 'erase', radius: 30, path: [4, 5, 6, 7] },
    ],
    start: 'given',
    centroids: [
      [1, 2],
      [3, 4],
    ],
    edits: [
      {
        step: 3,
        kind: 'best',
        centroids: [
          [5, 6],
          [7, 8],
        ],
      },
    ],
    compare: 'points',
    compareEdits: [{ step: 0, kind: 'remove', cluster: 1 }],
    zoom: { x: -1, y: 2e-7, factor: 1.6 },
    select: { kind: 'centroid', index: 1, run: 1 },
  };
  for (const data of SHAPES) {
    for (const n of [1, 100_000, ...(data === 'blank' ? [1_000_000] : [])]) {
      const all = snapshotOf(writeKeys({ ...made, data, n }));
      expect(readKeys(writeLink(all)).keys).toMatchObject(made);
      expect(readLink(writeLink(all))).toEqual({ snapshot: all, problems: [] });
    }
  }
});

test('a method compared with itself starts elsewhere', async () => {
  const { frames } = await showLink('data=blobs&start=kmeans++&compare=kmeans++');
  expect(frames[0].centroids).not.toEqual(frames[1].centroids);
});

test.each([
  ['n=5000001', 'n', 'link-range'],
  ['k=0', 'k', 'link-range'],
  ['k=257', 'k', 'link-range'],
  ['seed=1.5', 'seed', 'link-range'],
  ['seed=', 'seed', 'link-range'],
  ['seed=0x10', 'seed', 'link-range'],
  ['step=-1', 'step', 'link-value'],
  ['data=cats', 'data', 'link-value'],
  ['data=typed', 'data', 'link-value'],
  ['lesson=nope', 'lesson', 'link-value'],
  ['zoom=1,2,0', 'zoom', 'link-value'],
  ['angle=0,91', 'angle', 'link-value'],
  ['angle=30,20', 'angle', 'link-value'],
  ['edits=2:move:4:1,1', 'edits', 'link-value'],
  ['edits=2:add:1,1,1', 'edits', 'link-value'],
  ['centroids=1,2,3', 'centroids', 'link-value'],
  ['strokes=draw:1', 'strokes', 'link-value'],
  ['names=[', 'names', 'link-value'],
  ['sed=3', 'sed', 'link-key'],
  ['__proto__=1', '__proto__', 'link-key'],
  ['v=2', 'v', 'link-version'],
])('%s is named, and the rest of the link still holds', (pair, key, code) => {
  const { snapshot, problems } = readLink(`#${pair}&lang=ja`);
  expect(problems).toMatchObject([{ code, params: { key } }]);
  expect(snapshot).toEqual(snapshotOf('lang=ja'));
});

test('a long link that has lost even its last character says so', () => {
  const points = Array.from({ length: 300 }, (_, i) => [i, i * i]);
  const hash = writeSharedLink(snapshotOf('', { data: 'typed', points, step: 12 }));
  expect(readLink(hash).problems).toEqual([]);
  expect(readLink(hash.slice(0, -1)).problems).toMatchObject([{ code: 'link-cut' }]);
});

test('the address of an imported table holds nothing of it', () => {
  const { document, ...rest } = snapshotOf('centroids=1,2&step=3');
  const source = importedTable(new TextEncoder().encode('a,b\n1,2'), 'own.csv', 'file');
  expect(writeLink({ ...rest, document: { ...document, source } })).toBe('#data=file');
});

test.each([
  ['k=5&edits=2:remove:0', 'annotated'],
  ['edits=2:add:9,9;4:remove:0', 'annotated'],
  ['edits=2:remove:0;4:add:9,9', 'original'],
])('the original look is for a run with at most four centroids at every step: %s', (link, look) => {
  expect(openPage(link).store.look.value).toBe(look);
});
