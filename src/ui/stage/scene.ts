import { computed, signal } from '@preact/signals';
import { type Box, boxAround, joinBoxes, projectAll } from '../../data/prepare/plane.ts';
import { Camera, type Size, stageSize } from '../../stage/camera.ts';
import type { Scene } from '../../stage/scene.ts';
import { prefersDark } from '../../state/media.ts';
import { look } from '../../state/request.ts';
import { settings } from '../../state/settings.ts';
import { type Showing, shown } from '../../state/shown.ts';
import type { DrawnData } from '../../worker/frame.ts';
import { isByHand } from '../../worker/request.ts';
import { formatPercent } from '../format.ts';
import { defineText } from '../language.ts';
import { columnName, pointName, words } from '../names.ts';

const text = defineText(
  {
    component: (axis: number, share: string) => `Principal component ${axis} (${share} of the variance)`,
    searched: ', then Find best',
  },
  { component: (axis, share) => `第${axis}主成分（寄与率 ${share}）`, searched: '＋最良解の探索' },
);

/** Typed points are named on the stage when there are no more than this. */
const MOST_NAMED = 40;

/** The room that the page has for the stage. */
export const room = signal<Size | null>(null);

/** Holds Fit still while a drag or a tool moves the things that it is worked out from. */
export const heldBox = signal<Box | null>(null);

function axisTitle(view: DrawnData, axis: 0 | 1): string {
  const { axes } = view.plane;
  if (axes.kind === 'components') return text().component(axis + 1, formatPercent(axes.variance[axis]));
  return columnName(view, axes.kind === 'columns' ? axes.columns[axis] : 0);
}

/** Typed centroids can lie far from the points, and belong in the picture. */
function boxOf({ view, request }: Showing): Box {
  const { start } = request.runs[0];
  if (request.data.kind !== 'rows' || start.method !== 'given') return view.box;
  return joinBoxes(view.box, boxAround(projectAll(view.plane, start.centroids.flat())));
}

function titlesOf({ request: { runs } }: Showing): string[] {
  if (runs.length === 1) return [];
  const mixed = runs[0].rules.centre !== runs[1].rules.centre;
  return runs.map(({ start, rules, edits }) => {
    const searched = edits.every(isByHand) ? '' : text().searched;
    const named = start.method === 'groups' ? 'given' : start.method;
    const method = words().start[named === 'original' ? 'positions' : named] + searched;
    return mixed ? `${words().centre[rules.centre]} · ${method}` : method;
  });
}

/** What the stage shows, in the user's language and theme. */
export const scene = computed((): Scene | null => {
  if (!shown.value) return null;
  const { view, frames } = shown.value;
  const named = settings.data.value === 'typed' && view.count <= MOST_NAMED;
  return {
    view,
    frames,
    look: look.value,
    dark: prefersDark.value,
    box: heldBox.value ?? boxOf(shown.value),
    zoom: settings.zoom.value,
    overlays: settings.overlays.value,
    titles: titlesOf(shown.value),
    axisTitles: [axisTitle(view, 0), axisTitle(view, 1)],
    pointNames: named ? Array.from({ length: view.count }, (_, row) => pointName(row)) : [],
  };
});

export const size = computed(
  () => room.value && stageSize(room.value, look.value, shown.value?.frames.length ?? 1),
);

export const camera = computed(() => scene.value && size.value && new Camera(size.value, scene.value));
