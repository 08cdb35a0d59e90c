import { computed, effect, signal } from '@preact/signals';
import { centroidAt, pointAt, type Spot, spotAt } from '../../stage/hit.ts';
import { select } from '../../state/actions.ts';
import { tool } from '../../state/editing.ts';
import { settings } from '../../state/settings.ts';
import { camera, heldBox, scene } from './scene.ts';
import { dragCentroid, type Gesture, pressTool } from './tools.ts';

/** In CSS pixels: how far a press may move and still be a click, and how near it must be to what it picks. */
const CLICK_TRAVEL = 4;
const REACH = { mouse: { point: 10, centroid: 0 }, touch: { point: 22, centroid: 10 } };

/** Where the pointer, or the keyboard's stand-in for it, is on the stage, in CSS pixels. */
export const cursor = signal<{ readonly x: number; readonly y: number } | null>(null);

export const cursorSpot = computed(
  () =>
    cursor.value &&
    scene.value &&
    camera.value &&
    spotAt(scene.value, camera.value, cursor.value.x, cursor.value.y),
);

/** The cluster whose square is under the pointer. */
export const hoveredCentroid = computed(
  () =>
    cursorSpot.value &&
    scene.value &&
    camera.value &&
    centroidAt(scene.value, camera.value, cursorSpot.value, 0),
);

/** The row of the point under the pointer. It is looked for only while something shows it. */
export const hoveredRow = computed(() => {
  if (!cursorSpot.value || !scene.value || !camera.value || tool.value) return null;
  return pointAt(scene.value, camera.value, cursorSpot.value, REACH.mouse.point);
});

interface Press {
  readonly id: number;
  readonly from: Spot;
  readonly centroid: number | null;
  gesture: Gesture | null;
  moved: boolean;
}

let press: Press | null = null;

/** Whether a tool or a centroid has taken the press, so that it must neither pan nor scroll. */
export function pressIsTaken(): boolean {
  return press !== null && (press.gesture !== null || press.centroid !== null);
}

function reachOf(event: PointerEvent): (typeof REACH)['mouse'] {
  return event.pointerType === 'touch' ? REACH.touch : REACH.mouse;
}

/** A click picks what is under it, except on the plain first screen. */
function pick({ from, centroid }: Press, event: PointerEvent): void {
  if (!scene.value || !camera.value || settings.embed.value) return;
  if (scene.value.look === 'original' && settings.panel.value !== 'explain') return;
  const index = centroid ?? pointAt(scene.value, camera.value, from, reachOf(event).point);
  select(index === null ? null : { kind: centroid === null ? 'point' : 'centroid', index, run: from.pane });
}

/** Drags centroids, works the tools and picks points, by mouse, pen or touch. */
export function followPointer(stage: HTMLElement): void {
  const track = (event: PointerEvent): Spot | null => {
    const { left, top } = stage.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top];
    cursor.value = { x, y };
    return scene.value && camera.value && spotAt(scene.value, camera.value, x, y, press?.from.pane);
  };
  const release = (): void => {
    press = null;
    if (!tool.value) heldBox.value = null;
  };
  // With a tool in hand the picture stays put between strokes too, until the tool is put down or the data replaced.
  const { data, n, seed, points, table, scale, axes } = settings;
  const inHand = computed(() => tool.value !== null);
  effect(() => {
    for (const source of [inHand, data, n, seed, points, table, scale, axes]) source.value;
    heldBox.value = null;
  });

  stage.addEventListener('pointerdown', (event) => {
    release();
    const from = track(event);
    if (!from || !scene.value || !camera.value || event.button !== 0 || !event.isPrimary) return;
    const brushing = tool.value === 'draw' || tool.value === 'erase';
    const centroid = brushing ? null : centroidAt(scene.value, camera.value, from, reachOf(event).centroid);
    heldBox.value = scene.value.box;
    const gesture =
      tool.value && centroid === null ? pressTool(tool.value, scene.value, camera.value, from) : null;
    press = { id: event.pointerId, from, centroid, gesture, moved: false };
    if (pressIsTaken()) stage.setPointerCapture(event.pointerId);
  });

  stage.addEventListener('pointermove', (event) => {
    const spot = track(event);
    if (!spot || !scene.value || !camera.value || press?.id !== event.pointerId) return;
    press.moved ||= Math.hypot(spot.x - press.from.x, spot.y - press.from.y) > CLICK_TRAVEL;
    if (!press.moved) return;
    if (press.centroid !== null && press.centroid < (scene.value.frames[spot.pane]?.sizes.length ?? 0)) {
      press.gesture ??= dragCentroid(scene.value, camera.value, press.from, press.centroid);
    }
    press.gesture?.(spot);
  });

  stage.addEventListener('pointerup', (event) => {
    if (press && !press.moved && !press.gesture) pick(press, event);
    release();
  });
  stage.addEventListener('pointercancel', release);
  stage.addEventListener('pointerleave', (event) => {
    release();
    // A finger leaves as it lifts, but what it touched should stay pointed at.
    if (event.pointerType !== 'touch' || tool.value) cursor.value = null;
  });
  stage.addEventListener('touchstart', (event) => pressIsTaken() && event.preventDefault(), {
    passive: false,
  });
}
