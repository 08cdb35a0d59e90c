import { batch } from '@preact/signals';
import { ORIGINAL } from '../data/generated/original.ts';
import { isShape, NATURAL_K, type Shape } from '../data/generated/shapes.ts';
import type { StartMethod } from '../kmeans/start/starts.ts';
import { prefersStillness } from './media.ts';
import { finished, place } from './playback.ts';
import { look, startingK } from './request.ts';
import {
  change,
  DEFAULTS,
  type Look,
  type Overlay,
  playing,
  type Settings,
  settings,
  snapshot,
} from './settings.ts';
import { replace } from './undo.ts';

/** What a new start leaves behind. */
export const NEW_RUN = { edits: [], compareEdits: [], step: 0, pick: null } as const;

/** What new data leaves behind as well. */
const NEW_DATA = {
  ...NEW_RUN,
  strokes: [],
  points: [],
  names: null,
  columns: null,
  table: null,
  use: null,
  startSeed: null,
  compareSeed: null,
  centroids: [],
  axes: null,
  zoom: null,
  select: null,
} as const satisfies Partial<Settings>;

/** Short enough to read out in class. */
export function freshSeed(except?: number): number {
  const seed = 1 + Math.floor(Math.random() * 99_999);
  return seed === except ? seed + 1 : seed;
}

/** Gives up centroids placed by hand or found, keeping their number. */
function methodStart(): Partial<Settings> {
  if (settings.start.value !== 'given') return {};
  return { ...withK(startingK.value), start: null, centroids: [] };
}

/** The blobs stay as they are when k changes. */
function withK(k: number): Partial<Settings> {
  const { data, groups, k: before } = snapshot();
  return { k, groups: data === 'blobs' && k !== before ? (groups ?? before) : groups };
}

/** Whoever has watched a run to its end wants to see the next one go too. */
function begin(fresh: Partial<Settings>, patch: Partial<Settings>): void {
  const watched = finished.value && !prefersStillness.value;
  batch(() => {
    replace({ ...fresh, ...patch });
    if (watched && patch.step === undefined) playing.value = true;
  });
}

/** Starts the run afresh on the same points. */
export function restart(patch: Partial<Settings>): void {
  begin(NEW_RUN, patch);
}

/** Starts afresh on other points. */
export function changeData(patch: Partial<Settings>): void {
  begin({ ...methodStart(), ...NEW_DATA }, patch);
}

export function newStart(): void {
  restart({
    ...methodStart(),
    startSeed: freshSeed(settings.startSeed.value ?? settings.seed.value),
    compareSeed: null,
  });
}

/** The seed makes generated points and the start. Other data keeps its points. */
export function setSeed(seed: number): void {
  if (isShape(settings.data.value) && settings.data.value !== 'blank') changeData({ seed });
  else restart({ ...methodStart(), seed, startSeed: null, compareSeed: null });
}

export function newData(): void {
  const { data, seed } = snapshot();
  if (isShape(data) && data !== 'blank') changeData({ seed: freshSeed(seed) });
  else changeData({ data: 'blobs', groups: null, n: DEFAULTS.n, seed: freshSeed(seed), lesson: null });
}

export function chooseShape(data: Shape): void {
  changeData({ data, k: NATURAL_K[data] ?? startingK.value, groups: null, look: null, lesson: null });
}

export function setK(k: number): void {
  const tooManyColours = k > ORIGINAL.k && settings.look.value === 'original';
  restart({ ...methodStart(), ...withK(k), ...(tooManyColours && { look: null }) });
}

/** The method last picked from the list, unlike one that came with a link or a lesson. */
let picked: StartMethod | null = null;

export function startPickedByUser(): StartMethod | null {
  return settings.start.value === picked ? picked : null;
}

export function chooseStart(start: StartMethod | 'given'): void {
  picked = start === 'given' ? null : start;
  restart({ ...methodStart(), start, centroids: [] });
}

/** Annotated opens with something to see; Original has nothing added. */
export function chooseLook(chosen: Look): void {
  if (chosen === look.value) return;
  if (chosen === 'original') change({ look: chosen, overlays: [], select: null, zoom: null });
  else change({ look: chosen, overlays: ['regions', 'trails'], zoom: null });
}

export function setOverlay(overlay: Overlay, on: boolean): void {
  const others = settings.overlays.value.filter((other) => other !== overlay);
  change({ look: 'annotated', overlays: on ? [...others, overlay] : others });
}

export function select(selection: Settings['select']): void {
  change({ select: selection, look: selection ? 'annotated' : look.value });
}

/** Changes the second run. The first stays as it is on screen. */
export function compareWith(patch: Partial<Settings>): void {
  const gone = patch.compare === null && { compareSeed: null, compareCentre: null };
  replace({ compareEdits: [], step: place.value, select: null, ...gone, ...patch });
}

/** Goes back to before the first centroid was picked. */
export function showPicks(): void {
  batch(() => {
    playing.value = false;
    change({ step: 0, pick: 0, look: 'annotated' });
  });
}
