import { change } from '../../state/settings.ts';
import { camera, heldBox } from './scene.ts';

const ZOOM_RATIO = 1.6;

export function zoomIn(): void {
  if (camera.value) change({ zoom: camera.value.magnified(ZOOM_RATIO) });
}

export function zoomOut(): void {
  if (camera.value) change({ zoom: camera.value.magnified(1 / ZOOM_RATIO) });
}

export function fit(): void {
  heldBox.value = null;
  change({ zoom: null });
}
