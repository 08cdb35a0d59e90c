import { ticks } from 'd3-array';
import type { DrawnData } from '../worker/frame.ts';
import type { PaneState } from './pane-state.ts';

/** CSS pixels between ticks, roughly. */
const SPACING = 100;

export interface Tick {
  /** In CSS pixels along the axis. */
  readonly at: number;
  readonly text: string;
}

/** An axis reads `offset + scale × drawn`: the file's own units for a column, scores for a component. */
function readingOf({ plane, scaling }: DrawnData, axis: 0 | 1): { offset: number; scale: number } {
  if (plane.axes.kind === 'components') return { offset: 0, scale: plane.unit };
  const column = plane.axes.kind === 'columns' ? plane.axes.columns[axis] : 0;
  const deviation = scaling?.deviations[column] ?? 1;
  return {
    offset: (scaling?.means[column] ?? 0) + plane.origin[column] * deviation,
    scale: plane.unit * deviation,
  };
}

function written(value: number): string {
  const plain = String(Number(value.toPrecision(15)));
  const exponential = Number(plain).toExponential().replace('e+', 'e');
  return (plain.length > 6 && exponential.length < plain.length ? exponential : plain).replace(/^-/, '−');
}

/** Round values along x (`axis` 0) or y (1). */
export function ticksOf({ scene, camera }: PaneState, axis: 0 | 1): Tick[] {
  if (axis === 1 && scene.view.dimensions === 1) return [];
  const { offset, scale } = readingOf(scene.view, axis);
  const [from, to] = axis === 0 ? [camera.plotLeft, camera.width] : [0, camera.plotBottom];
  const reading = (at: number): number =>
    offset + scale * (axis === 0 ? camera.drawnX(at) : camera.drawnY(at));
  const [first, last] = [reading(from), reading(to)];
  return ticks(first, last, Math.max(3, (to - from) / SPACING))
    .map((value) => ({ at: from + ((to - from) * (value - first)) / (last - first), text: written(value) }))
    .filter(({ at }) => Number.isFinite(at));
}
