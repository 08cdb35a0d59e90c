import { expect, test } from 'vitest';
import { Camera } from '../../../src/stage/camera.ts';
import { centroidMarks } from '../../../src/stage/layers/centroids.ts';
import { writeNames } from '../../../src/stage/layers/names.ts';
import { paneState } from '../../../src/stage/pane-state.ts';
import { Stamps } from '../../../src/stage/raster/stamps.ts';
import { SIZE, sceneOf } from './scenes.ts';

const ROWS = [
  [2, 10],
  [2, 5],
  [8, 4],
  [5, 8],
  [7, 5],
  [6, 4],
  [1, 2],
  [4, 9],
  [4.2, 9],
  [4, 9.3],
  [8, 4],
  [2.4, 10],
];
const MARKER = 15;

async function exercise(more) {
  const pointNames = ROWS.map((_, row) => `A${row + 1}`);
  const scene = await sceneOf(ROWS, [ROWS[0], ROWS[3], [3, 3]], { pointNames, ...more });
  const pane = paneState(scene, new Camera(SIZE, scene), 0);
  return {
    pane,
    marks: centroidMarks(pane),
    markers: ROWS.map((_, row) => ({ ...pane.camera.points.at(row), side: MARKER })),
  };
}

const edgesOf = ({ x, y, side }) => [x - side / 2, y - side / 2, x + side / 2, y + side / 2];
const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

test('a centroid that starts on a point opens around it, and one on its own stays solid', async () => {
  const { marks, markers } = await exercise();
  expect(marks.map(({ open }) => open !== null)).toEqual([true, true, false]);
  for (const { solid } of marks)
    expect(markers.filter((marker) => overlap(edgesOf(marker), edgesOf(solid)))).toEqual([]);
});

test('names cover no marker, no centroid and no other name, and stay in the plot', async () => {
  const { pane, marks, markers } = await exercise({ clusterNames: [['C1', 'Big spenders']] });
  const written = new Map();
  const write = (name) => {
    const [width, height] = [7 * name.length + 3, 17];
    // The outermost two pixels are the halo and the leading.
    return {
      width,
      height,
      position: { set: (x, y) => written.set(name, [x + 2, y + 2, x + width - 2, y + height - 2]) },
    };
  };
  writeNames({ write }, pane, marks, MARKER);
  expect([...written.keys()]).toEqual([
    'A1',
    'A2',
    'A3, A11',
    'A4',
    'A5',
    'A6',
    'A7',
    'A8',
    'A9',
    'A10',
    'A12',
    'Big spenders',
  ]);
  const squares = [...markers, ...marks.flatMap(({ solid, open }) => [solid, open ?? solid])].map(edgesOf);
  for (const [name, edges] of written) {
    expect(
      [...squares, ...written.values()].filter((other) => other !== edges && overlap(edges, other)),
      name,
    ).toEqual([]);
    expect(
      edges[0] >= pane.camera.plotLeft && edges[1] >= 0 && edges[3] <= pane.camera.plotBottom,
      name,
    ).toBe(true);
  }
});

test('markers are made without a canvas, with the area of their shape at any resolution', () => {
  const stamps = new Stamps();
  const areas = [0.64 * Math.PI, 1.76, 1.96, 2, 1.92, 1.76, 2.025];
  for (const [label, area] of areas.entries()) {
    for (const resolution of [1, 1.5, 2, 3]) {
      const { coverage } = stamps.marker(label, 12, resolution);
      const ink = coverage.reduce((sum, covered) => sum + covered / 255, 0) / (6 * resolution) ** 2;
      expect(Math.abs(ink / area - 1), `marker ${label}`).toBeLessThan(0.05);
    }
  }
});

test('two centroids on one point both show their names', async () => {
  const scene = await sceneOf(ROWS, [ROWS[1], ROWS[1]]);
  const [first, second] = centroidMarks(paneState(scene, new Camera(SIZE, scene), 0));
  expect(overlap(edgesOf(first.solid), edgesOf(second.solid))).toBe(false);
});
