import { effect, signal } from '@preact/signals';
import { drawGif, drawPng, type Shot } from '../../stage/export/pictures.ts';
import type { Scene } from '../../stage/scene.ts';
import { report } from '../../state/problems.ts';
import { runRequest } from '../../state/request.ts';
import { PACES, settings } from '../../state/settings.ts';
import { type Showing, shown } from '../../state/shown.ts';
import { call } from '../../worker/client.ts';
import { scene, size } from '../stage/scene.ts';
import { saveFile } from './save.ts';

/** Milliseconds that the last frame stays before the GIF starts again. */
const HOLD = 3000;

/** The GIF under way, or why the last one stopped if the user did not stop it. */
export const recording = signal<{ readonly fraction: number } | 'runChanged' | null>(null);
let controller: AbortController | null = null;

export function cancelGif(): void {
  controller?.abort();
}

export async function exportPng(): Promise<void> {
  if (!scene.value || !size.value) return;
  const step = Math.max(...scene.value.frames.map((frame) => frame.step));
  await drawPng(scene.value, size.value).then((png) => saveFile(png, `k-means-step-${step}.png`), report);
}

/** The whole run at `pace`. Where that leaves time to see both, assign and update each have a frame. */
async function* shotsOf(
  { request, wanted }: Showing,
  still: Scene,
  pace: number,
  signal: AbortSignal,
): AsyncGenerator<Shot> {
  const timelines = await call('timelines', request, { signal });
  const last = Math.max(...timelines.map(({ sse }) => sse.length - 1));
  const stride = pace >= PACES.medium ? 1 : 2;
  for (let step = 0; step < last + stride; step += stride) {
    const { frames } = await call(
      'show',
      { ...wanted, step, pick: null, drawingId: still.view.id },
      { signal },
    );
    recording.value = { fraction: step / (last + stride) };
    yield { scene: { ...still, frames }, delay: step >= last ? HOLD : (pace * stride) / 2 };
  }
}

export async function exportGif(): Promise<void> {
  const showing = shown.value;
  if (!showing || !scene.value || !size.value) return;
  controller = new AbortController();
  const { signal } = controller;
  const outdated = (): boolean => runRequest.value !== showing.request;
  recording.value = { fraction: 0 };
  // The worker holds only the run on screen, and would redo each of the two for every frame of the other.
  const stopWatching = effect(() => {
    if (outdated()) cancelGif();
  });
  try {
    const shots = shotsOf(showing, scene.value, PACES[settings.speed.value], signal);
    saveFile(await drawGif(scene.value, size.value, shots), 'k-means.gif');
  } catch (error) {
    report(error);
  } finally {
    stopWatching();
    recording.value = outdated() ? 'runChanged' : null;
  }
}
