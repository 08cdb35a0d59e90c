import type { Store } from '../../state/store.ts';
import { createPicture } from './picture.ts';
import { pressTool } from './tools.ts';

/** CSS pixels for a press of an arrow key. */
const STRIDE = { cursor: 12, pan: 60 };

const ARROWS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** On the focused stage, Shift and an arrow pan. With a tool in hand the arrows move it, and Enter presses it. */
export function onStageKey(store: Store, event: KeyboardEvent): void {
  const { scene, camera, size, pointer, spot } = store.part(createPicture);
  if (!scene.value || !camera.value || !size.value || event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  if (arrow && event.shiftKey) {
    store.view.set({ zoom: camera.value.moved(1, -STRIDE.pan * arrow[0], -STRIDE.pan * arrow[1]) });
  } else if (store.tool.value && (arrow || event.key === 'Enter')) {
    const { x, y } = pointer.value ?? { x: camera.value.middleX, y: camera.value.middleY };
    const stepped = (from: number, by: number, most: number): number =>
      Math.min(most, Math.max(0, from + STRIDE.cursor * by));
    pointer.value = {
      x: stepped(x, arrow?.[0] ?? 0, size.value.width),
      y: stepped(y, arrow?.[1] ?? 0, size.value.height),
    };
    if (!arrow && spot.value) pressTool(store, store.tool.value, scene.value, camera.value, spot.value);
  } else return;
  event.preventDefault();
}
