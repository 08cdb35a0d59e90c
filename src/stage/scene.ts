import type { Box } from '../data/prepare/plane.ts';
import type { Look, Overlay, Zoom } from '../state/settings.ts';
import { type DrawnData, type Frame, MOST_MARKED_POINTS } from '../worker/frame.ts';

/** With more points than this, their lines would hide the picture. */
export const MOST_LINES = 2000;

/** Everything that the stage draws. */
export interface Scene {
  readonly look: Look;
  readonly dark: boolean;
  readonly view: DrawnData;
  /** What Fit shows, and where the camera is relative to that. */
  readonly box: Box;
  readonly zoom: Zoom | null;
  /** One for each pane, left to right. */
  readonly frames: readonly Frame[];
  readonly overlays: readonly Overlay[];
  /** A title for each pane when runs are compared. */
  readonly titles: readonly string[];
  readonly axisTitles: readonly [string, string];
  /** Names to write beside the points of a very small set. */
  readonly pointNames: readonly string[];
}

/** A change in progress from earlier frames to the scene's. `progress` goes from 0 to 1. */
export interface Transition {
  readonly from: readonly Frame[];
  readonly progress: number;
}

/** Whether an overlay would be true and legible on this data. */
export function overlayApplies(overlay: Overlay, { count, dimensions, plane }: DrawnData): boolean {
  switch (overlay) {
    case 'regions':
      // In a projection, a point need not lie in the region of its own centroid.
      return (
        dimensions <= 2 && !(plane.axes.kind === 'columns' && plane.axes.columns[0] === plane.axes.columns[1])
      );
    case 'lines':
      return count <= MOST_LINES;
    case 'switched':
      return count <= MOST_MARKED_POINTS;
    case 'trails':
      return true;
  }
}

export function hasOverlay(scene: Scene, overlay: Overlay): boolean {
  return (
    scene.look === 'annotated' && scene.overlays.includes(overlay) && overlayApplies(overlay, scene.view)
  );
}
