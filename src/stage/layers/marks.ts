import type { PaneState } from '../pane-state.ts';
import type { Sheet } from '../sheet.ts';
import { traceDistance } from './lines.ts';

/** With more centroids than this, only the picked point's line to the nearest is drawn. */
const MOST_DISTANCE_LINES = 12;

function drawPickedPoint({ shapes }: Sheet, pane: PaneState): void {
  const { scene, camera, frame, palette } = pane;
  if (frame.working?.kind !== 'point') return;
  const { row, nearest, distances } = frame.working;
  if (distances.length > 1 && distances.length <= MOST_DISTANCE_LINES) {
    for (const cluster of distances.keys()) traceDistance(shapes, pane, row, cluster);
    shapes.stroke({ color: palette.ink, alpha: 0.45, width: 1 });
  }
  traceDistance(shapes, pane, row, nearest);
  shapes.stroke({ color: palette.ink, width: 2.5 });
  const { positions } = scene.view;
  shapes.circle(camera.screenX(positions[2 * row]), camera.screenY(positions[2 * row + 1]), 10);
  shapes.stroke({ color: palette.accent, width: 3 });
}

/** Points at the same place share one label. */
function writeNames(sheet: Sheet, { scene, camera, palette }: PaneState): void {
  const { positions } = scene.view;
  const rowsAt = new Map<string, number[]>();
  for (const row of scene.pointNames.keys()) {
    const place = `${positions[2 * row]},${positions[2 * row + 1]}`;
    rowsAt.set(place, [...(rowsAt.get(place) ?? []), row]);
  }
  for (const rows of rowsAt.values()) {
    const names = rows.map((row) => scene.pointNames[row].slice(0, 12)).join(', ');
    const x = camera.screenX(positions[2 * rows[0]]);
    const y = camera.screenY(positions[2 * rows[0] + 1]);
    sheet.write(names, x, y - 15, { colour: palette.faintInk, size: 12, anchor: [0.5, 1] });
  }
}

/** What singles out a point: its name, and its distances if it has been picked. */
export function drawMarks(sheet: Sheet, pane: PaneState): void {
  writeNames(sheet, pane);
  drawPickedPoint(sheet, pane);
}
