import type { Signal } from '@preact/signals';
import { signal } from '@preact/signals';
import { drawGif, drawPng, type Shot } from '../../stage/export/pictures.ts';
import type { Scene } from '../../stage/scene.ts';
import type { Showing } from '../../state/shown.ts';
import type { Store } from '../../state/store.ts';
import type { Progress, Task } from '../../state/task.ts';
import { PACES } from '../../state/view.ts';
import { saveFile } from '../../ui/download.ts';
import { createPicture } from '../../ui/stage/picture.ts';
import { captionOf } from './caption.ts';

/** Milliseconds that the last frame stays before the GIF starts again. */
const HOLD = 3000;

export interface Recording {
  readonly task: Task;
  /** Whether the last GIF was given up because the run changed. */
  readonly outdated: Signal<boolean>;
}

export function createRecording(store: Store): Recording {
  return { task: store.task(), outdated: signal(false) };
}

export async function exportPng(store: Store): Promise<void> {
  const { scene, size } = store.part(createPicture);
  if (!scene.value || !size.value) return;
  const step = Math.max(...scene.value.frames.map((frame) => frame.step));
  await drawPng(scene.value, size.value, captionOf(store, scene.value)).then(
    (png) => saveFile(png, `k-means-step-${step}.png`),
    store.report,
  );
}

/** The whole run at the chosen speed. Where that leaves time to see both, assign and update each have a frame. */
async function* shotsOf(
  store: Store,
  { request }: Showing,
  still: Scene,
  { signal, onProgress }: Progress,
): AsyncGenerator<Shot> {
  const pace = PACES[store.preferences.speed.value];
  const timelines = await store.call('timelines', request, { signal });
  const last = Math.max(...timelines.map(({ sse }) => sse.length - 1));
  const stride = pace >= PACES.medium ? 1 : 2;
  for (let step = 0; step < last + stride; step += stride) {
    const { frames } = await store.call(
      'show',
      { ...request, step, pick: null, drawingId: still.view.id },
      { signal },
    );
    onProgress(step / (last + stride));
    yield { scene: { ...still, frames }, delay: step >= last ? HOLD : (pace * stride) / 2 };
  }
}

export async function exportGif(store: Store): Promise<void> {
  const { task, outdated } = store.part(createRecording);
  const picture = store.part(createPicture);
  const [showing, scene, size] = [store.display.shown.value, picture.scene.value, picture.size.value];
  if (!showing || !scene || !size) return;
  // The worker holds only the run on screen, and would redo each of the two for every frame of the other.
  const onScreen = (): boolean => store.display.runsKey.value === showing.runsKey;
  outdated.value = false;
  const gif = await task.run(
    (progress) => drawGif(scene, size, shotsOf(store, showing, scene, progress)),
    onScreen,
  );
  if (gif) saveFile(gif, 'k-means.gif');
  else outdated.value = !onScreen();
}
