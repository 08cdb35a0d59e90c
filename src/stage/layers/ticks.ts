import { ticks } from 'd3-array';
import { lengthOf } from '../../data/prepare/space.ts';
import type { DrawnData } from '../../worker/frame.ts';
import type { PaneState } from '../pane-state.ts';

/** CSS pixels between ticks, roughly. */
const SPACING = 100;

export interface Tick {
  /** In drawn units. */
  readonly at: number;
  readonly text: string;
}

interface Axis {
  /** Null for a component. */
  readonly column: number | null;
  readonly direction: readonly number[];
}

/** An axis reads `offset + scale × drawn`: the file's own units for a column, scores for a component. */
function readingOf(
  { plane, scaling }: DrawnData,
  { column, direction }: Axis,
): { offset: number; scale: number } {
  const unit = plane.unit / lengthOf(direction);
  if (column === null) return { offset: 0, scale: unit };
  const deviation = scaling?.deviations[column] ?? 1;
  return {
    offset: (scaling?.means[column] ?? 0) + plane.origin[column] * deviation,
    scale: unit * deviation,
  };
}

function written(value: number): string {
  const plain = String(Number(value.toPrecision(15)));
  const exponential = Number(plain).toExponential().replace('e+', 'e');
  return (plain.length > 6 && exponential.length < plain.length ? exponential : plain).replace(/^-/, '−');
}

/** Round values along an axis, between two drawn values that lie `pixels` apart. */
export function ticksBetween(
  view: DrawnData,
  axis: Axis,
  [from, to]: readonly number[],
  pixels: number,
): Tick[] {
  const { offset, scale } = readingOf(view, axis);
  return ticks(offset + scale * from, offset + scale * to, Math.max(3, pixels / SPACING))
    .map((value) => ({ at: (value - offset) / scale, text: written(value) }))
    .filter(({ at }) => Number.isFinite(at));
}

/** The ticks of a flat picture along x (`axis` 0) or y (1), with `at` in CSS pixels. */
export function flatTicks({ scene: { view }, camera }: PaneState, axis: 0 | 1): Tick[] {
  const { axes } = view.plane;
  if (axis === 1 && axes.kind === 'line') return [];
  const column = axes.kind === 'components' ? null : axes.kind === 'line' ? 0 : axes.columns[axis];
  const ends = axis === 0 ? [camera.plotLeft, camera.width] : [0, camera.plotBottom];
  const drawn = ends.map((at) => (axis === 0 ? camera.drawnX(at) : camera.drawnY(at)));
  return ticksBetween(view, { column, direction: view.plane.directions[axis] }, drawn, ends[1] - ends[0]).map(
    ({ at, text }) => ({
      at: axis === 0 ? camera.screenX(at) : camera.screenY(at),
      text,
    }),
  );
}
