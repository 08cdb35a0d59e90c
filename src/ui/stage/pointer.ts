import { centroidAt, pointAt, type Spot, spotAt } from '../../stage/hit.ts';
import { select } from '../../state/looks.ts';
import type { Store } from '../../state/store.ts';
import { createPicture, REACH } from './picture.ts';
import { dragCentroid, type Gesture, pressTool } from './tools.ts';

/** In CSS pixels: how far a press may move and still be a click. */
const CLICK_TRAVEL = 4;

interface Press {
  readonly id: number;
  readonly from: Spot;
  readonly centroid: number | null;
  gesture: Gesture | null;
  moved: boolean;
}

function reachOf(event: PointerEvent): { point: number; centroid: number } {
  return event.pointerType === 'touch' ? REACH.touch : REACH.mouse;
}

/** A click picks what is under it, except on the plain first screen. */
function pick(store: Store, { from, centroid }: Press, event: PointerEvent): void {
  const { scene, camera } = store.part(createPicture);
  if (!scene.value || !camera.value || store.preferences.embed.value) return;
  if (scene.value.look === 'original' && store.view.panel.value !== 'explain') return;
  const index = centroid ?? pointAt(scene.value, camera.value, from, reachOf(event).point);
  select(
    store,
    index === null ? null : { kind: centroid === null ? 'point' : 'centroid', index, run: from.pane },
  );
}

/** Drags centroids, works the tools and picks points, by mouse, pen or touch. */
export function followPointer(store: Store, stage: HTMLElement): void {
  const { scene, camera, heldBox, pointer, pressTaken } = store.part(createPicture);
  let press: Press | null = null;
  const track = (event: PointerEvent): Spot | null => {
    const { left, top } = stage.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top];
    pointer.value = { x, y };
    return scene.value && camera.value && spotAt(scene.value, camera.value, x, y, press?.from.pane);
  };
  const release = (): void => {
    press = null;
    pressTaken.value = false;
    if (!store.tool.value) heldBox.value = null;
  };

  stage.addEventListener('pointerdown', (event) => {
    release();
    const from = track(event);
    if (!from || !scene.value || !camera.value || event.button !== 0 || !event.isPrimary) return;
    const brushing = store.tool.value === 'draw' || store.tool.value === 'erase';
    const centroid = brushing ? null : centroidAt(scene.value, camera.value, from, reachOf(event).centroid);
    heldBox.value = scene.value.box;
    const gesture =
      store.tool.value && centroid === null
        ? pressTool(store, store.tool.value, scene.value, camera.value, from)
        : null;
    press = { id: event.pointerId, from, centroid, gesture, moved: false };
    pressTaken.value = gesture !== null || centroid !== null;
    if (pressTaken.value) stage.setPointerCapture(event.pointerId);
  });

  stage.addEventListener('pointermove', (event) => {
    const spot = track(event);
    if (!spot || !scene.value || !camera.value || press?.id !== event.pointerId) return;
    press.moved ||= Math.hypot(spot.x - press.from.x, spot.y - press.from.y) > CLICK_TRAVEL;
    if (!press.moved) return;
    if (press.centroid !== null && press.centroid < (scene.value.frames[spot.pane]?.sizes.length ?? 0)) {
      press.gesture ??= dragCentroid(store, scene.value, camera.value, press.from, press.centroid);
    }
    press.gesture?.(spot);
  });

  stage.addEventListener('pointerup', (event) => {
    if (press && !press.moved && !press.gesture) pick(store, press, event);
    release();
  });
  stage.addEventListener('pointercancel', release);
  stage.addEventListener('pointerleave', (event) => {
    release();
    // A finger leaves as it lifts, but what it touched should stay pointed at.
    if (event.pointerType !== 'touch' || store.tool.value) pointer.value = null;
  });
  stage.addEventListener('touchstart', (event) => pressTaken.value && event.preventDefault(), {
    passive: false,
  });
}
