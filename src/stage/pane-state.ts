import { projectAll } from '../data/prepare/plane.ts';
import type { Frame } from '../worker/frame.ts';
import type { Camera } from './camera.ts';
import { type Palette, paletteOf } from './palette.ts';
import type { Scene, Transition } from './scene.ts';

/** What every layer of one pane is drawn from. */
export interface PaneState {
  readonly scene: Scene;
  readonly camera: Camera;
  readonly palette: Palette;
  readonly index: number;
  readonly frame: Frame;
  /** The centroids as x, y pairs in drawn units, on their way if they are gliding. */
  readonly centroids: Float64Array;
  /** The labels that colours are fading from, and how far they have got. */
  readonly fade: { readonly from: Int16Array; readonly progress: number } | null;
}

function ease(progress: number): number {
  const t = Math.min(1, Math.max(0, progress));
  return t * t * (3 - 2 * t);
}

export function paneState(
  scene: Scene,
  camera: Camera,
  index: number,
  transition: Transition | null,
): PaneState {
  const frame = scene.frames[index];
  const { plane } = scene.view;
  const still = { scene, camera, index, frame, palette: paletteOf(scene.look, scene.dark), fade: null };
  const centroids = projectAll(plane, frame.centroids);
  const from = transition?.from[index];
  if (!transition || from?.centroids.length !== frame.centroids.length) return { ...still, centroids };

  // Over a whole iteration the colours change first and the centroids move afterwards, as in the algorithm.
  const whole = frame.step - from.step === 2;
  const fading = ease(whole ? 2 * transition.progress : transition.progress);
  const gliding = ease(whole ? 2 * transition.progress - 1 : transition.progress);
  return {
    ...still,
    centroids: projectAll(plane, from.centroids).map((value, i) => value + (centroids[i] - value) * gliding),
    fade: { from: from.labels, progress: fading },
  };
}
