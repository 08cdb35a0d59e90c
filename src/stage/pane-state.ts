import { clusterName } from '../data/cluster-name.ts';
import type { Frame } from '../worker/frame.ts';
import type { Camera, Position } from './camera.ts';
import { type Palette, paletteOf } from './palette.ts';
import type { Scene, Transition } from './scene.ts';

/** What every layer of one pane is drawn from. */
export interface PaneState {
  readonly scene: Scene;
  readonly camera: Camera;
  readonly palette: Palette;
  readonly index: number;
  readonly frame: Frame;
  /** The centroids in the units that are clustered, on their way if they are gliding, and where they fall. */
  readonly centroidValues: Float64Array;
  readonly centroids: readonly Position[];
  /** The labels that colours are fading from, and how far they have got. */
  readonly fade: { readonly from: Int16Array; readonly progress: number } | null;
}

export function ease(progress: number): number {
  const t = Math.min(1, Math.max(0, progress));
  return t * t * (3 - 2 * t);
}

function glide(
  frame: Frame,
  index: number,
  transition: Transition | null,
): Pick<PaneState, 'centroidValues' | 'fade'> {
  const from = transition?.from[index];
  if (!transition || from?.centroids.length !== frame.centroids.length)
    return { centroidValues: frame.centroids, fade: null };
  // Over a whole iteration the colours change first and the centroids move afterwards, as in the algorithm.
  const whole = frame.step - from.step === 2;
  const fading = ease(whole ? 2 * transition.progress : transition.progress);
  const gliding = ease(whole ? 2 * transition.progress - 1 : transition.progress);
  return {
    centroidValues: from.centroids.map((value, i) => value + (frame.centroids[i] - value) * gliding),
    fade: { from: from.labels, progress: fading },
  };
}

export function paneState(
  scene: Scene,
  camera: Camera,
  index: number,
  transition: Transition | null = null,
): PaneState {
  const frame = scene.frames[index];
  const { centroidValues, fade } = glide(frame, index, transition);
  const centroids = camera.positionsOf(centroidValues);
  const { colours } = scene;
  const usual = paletteOf(scene.look, scene.dark);
  const palette = colours
    ? { ...usual, clusters: centroids.map((_, cluster) => colours.ofCentroid(centroidValues, cluster)) }
    : usual;
  return {
    scene,
    camera,
    index,
    frame,
    palette,
    centroidValues,
    centroids,
    fade,
  };
}

export function nameOf({ scene, index }: PaneState, cluster: number): string {
  return clusterName(cluster, scene.clusterNames?.[index] ?? []);
}
