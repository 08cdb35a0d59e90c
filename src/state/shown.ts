import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { call } from '../worker/client.ts';
import type { DrawnData, Frame, Timeline } from '../worker/frame.ts';
import type { RunRequest, ShowRequest } from '../worker/request.ts';
import { report } from './problems.ts';
import { runRequest } from './request.ts';
import { type Settings, settings, snapshot } from './settings.ts';
import { replace } from './undo.ts';

type Wanted = Omit<ShowRequest, 'drawingId'>;

/** What is on screen: one frame for each run of `request`. */
export interface Showing {
  readonly request: RunRequest;
  readonly wanted: Wanted;
  readonly view: DrawnData;
  readonly frames: readonly Frame[];
}

export const shown = signal<Showing | null>(null);
export const dataView = computed(() => shown.value?.view ?? null);

/** One for each current run, growing as the worker runs ahead. */
export const timelines = signal<readonly Timeline[]>([]);

const wanted = computed(
  (): Wanted | null =>
    runRequest.value && {
      ...runRequest.value,
      step: settings.step.value,
      pick: settings.pick.value,
      axes: settings.axes.value,
      selection: settings.select.value,
      trails: settings.overlays.value.includes('trails'),
      rings: settings.overlays.value.includes('switched'),
    },
);

/** Whether the screen has caught up with the settings. */
export const settled = computed(() => (shown.value?.wanted ?? null) === wanted.value);

/** The frames on screen, or null while they still belong to an earlier run. */
export const currentFrames = computed(() =>
  shown.value?.request === runRequest.value ? shown.value.frames : null,
);

let asking: { readonly request: RunRequest; readonly controller: AbortController } | null = null;
/** Where to go back to if the worker cannot show what the settings ask for. */
let lastShown: Settings | null = null;

/** Asks for one frame at a time, so frames never queue up. An answer for an outdated run is dropped. */
async function ask(): Promise<void> {
  const request = runRequest.value;
  if (asking?.request === request) return;
  asking?.controller.abort();
  asking = null;
  const target = wanted.value;
  if (!request || !target) shown.value = null;
  if (!request || !target || settled.value) return;

  const controller = new AbortController();
  const askedWith = snapshot();
  const held = dataView.value;
  asking = { request, controller };
  try {
    const { view, frames } = await call('show', { ...target, drawingId: held?.id ?? null }, controller);
    controller.signal.throwIfAborted();
    asking = null;
    lastShown = askedWith;
    shown.value = { request, wanted: target, view: (view ?? held) as DrawnData, frames };
    void ask();
  } catch (error) {
    if (controller.signal.aborted) return;
    asking = null;
    const fallback = lastShown;
    lastShown = null;
    const { lang, embed, panel } = snapshot();
    batch(() => {
      // With nothing to go back to, the address keeps the settings for a reload to try again.
      if (fallback) replace({ ...fallback, lang, embed, panel });
      report(error);
    });
  }
}

/** Keeps `shown` and `timelines` in step with the settings. */
export function followSettings(): void {
  effect(() => {
    wanted.value;
    untracked(() => void ask());
  });

  // The first frame goes first: running ahead would only delay it.
  const running = computed(() => currentFrames.value && runRequest.value);
  effect(() => {
    timelines.value = [];
    if (!running.value) return;
    const controller = new AbortController();
    const onNews = (news: Timeline[]): void => {
      if (!controller.signal.aborted) timelines.value = news;
    };
    call('timelines', running.value, { signal: controller.signal, onNews }).then(onNews, report);
    return () => controller.abort();
  });
}
