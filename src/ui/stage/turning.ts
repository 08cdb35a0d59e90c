import { type Angle, flatOrientation, turnedBy } from '../../data/prepare/space.ts';
import type { Scene } from '../../stage/scene.ts';
import type { Store } from '../../state/store.ts';

/** From a little to the right and above, where all three axes are in view. */
export const OBLIQUE: Angle = { yaw: -30, pitch: 20 };

/** Begins to turn the picture from how it stands. The function returned takes degrees to the right and down. */
export function beginTurn(store: Store, { view, angle }: Scene): (right: number, down: number) => void {
  const from = angle ?? (view.space && flatOrientation(view.plane, view.space));
  // A zoom counts from another origin once the picture is turned.
  if (from && !angle) store.view.set({ zoom: null });
  return (right, down) => from && store.view.set({ angle: turnedBy(from, right, down) });
}

/** Whether a plain drag turns the picture. One that is flat and zoomed is being looked into, so there it pans. */
export function dragTurns({ view, angle, zoom }: Scene): boolean {
  return view.space !== undefined && (Boolean(angle) || zoom === null);
}
