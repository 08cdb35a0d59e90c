import { batch, type Signal, signal } from '@preact/signals';
import { isShape, type Shape } from '../data/generated/shapes.ts';
import type { Stroke } from '../data/generated/strokes.ts';
import type { TableSource } from '../data/table/source.ts';
import type { Centre, EmptyRule } from '../kmeans/rules.ts';
import type { StartMethod } from '../kmeans/start/starts.ts';
import type { Edit, Rows, Selection } from '../worker/request.ts';

export const LIMITS = {
  points: 5_000_000,
  k: 256,
  seed: Number.MAX_SAFE_INTEGER,
  /** The largest generated set that the brush works on. */
  brushedPoints: 100_000,
  /** Drawn points and erased discs together, so that the address can hold them. */
  brushMarks: 20_000,
  zoom: { least: 1 / 16, most: 4096 },
} as const;

/** Milliseconds an iteration. */
export const PACES = { slowest: 2000, slow: 1000, medium: 400, original: 80, fastest: 0 } as const;
export const OVERLAYS = ['regions', 'trails', 'lines', 'switched'] as const;
export const PANELS = ['lessons', 'explain', 'data', 'start', 'homework', 'table', 'export'] as const;
export const LESSON_NAMES = [
  'nearest',
  'centre',
  'start',
  'empty',
  'shapes',
  'outliers',
  'k',
  'scaling',
] as const;
export const LANGUAGES = ['en', 'ja'] as const;
export const LOOKS = ['original', 'annotated'] as const;

export type Speed = keyof typeof PACES;
export type Overlay = (typeof OVERLAYS)[number];
export type Panel = (typeof PANELS)[number];
export type LessonName = (typeof LESSON_NAMES)[number];
export type Language = (typeof LANGUAGES)[number];
export type Look = (typeof LOOKS)[number];

/** `typed` and `shared` take their rows from `points`; `iris` and `file` from `table`. */
export type DataName = Shape | 'typed' | 'shared' | 'iris' | 'file';

/** The middle of the picture in drawn units, and its magnification relative to Fit. */
export interface Zoom {
  readonly x: number;
  readonly y: number;
  readonly factor: number;
}

/** Everything that decides what is on screen. Null stands for "whatever suits the rest". */
export interface Settings {
  readonly data: DataName;
  readonly n: number;
  readonly k: number;
  /** How many blobs there are; as many as k unless set. */
  readonly groups: number | null;
  readonly seed: number;
  readonly strokes: readonly Stroke[];
  readonly points: Rows;
  readonly names: readonly string[] | null;
  readonly columns: readonly string[] | null;
  /** Whether a table's columns are standardised. Typed values never are. */
  readonly scale: boolean;
  readonly table: TableSource | null;
  /** Which of the built-in Iris table's columns are clustered. */
  readonly use: readonly number[] | null;

  readonly start: StartMethod | 'given' | null;
  readonly startSeed: number | null;
  readonly centroids: Rows;
  readonly edits: readonly Edit[];
  readonly centre: Centre;
  readonly empty: EmptyRule;
  /** The start of a second run, shown beside the first. */
  readonly compare: StartMethod | 'same' | null;
  readonly compareSeed: number | null;
  readonly compareCentre: Centre | null;
  readonly compareEdits: readonly Edit[];

  readonly look: Look | null;
  readonly overlays: readonly Overlay[];
  readonly axes: readonly [number, number] | null;
  readonly zoom: Zoom | null;
  readonly select: Selection | null;
  readonly squared: boolean;
  readonly speed: Speed;
  readonly lesson: LessonName | null;
  readonly panel: Panel | null;
  readonly lang: Language | null;
  readonly embed: boolean;

  readonly pick: number | null;
  /** Infinity for the end. */
  readonly step: number;
}

export const DEFAULTS: Settings = {
  data: 'original',
  n: 1600,
  k: 4,
  groups: null,
  seed: 1,
  strokes: [],
  points: [],
  names: null,
  columns: null,
  scale: true,
  table: null,
  use: null,
  start: null,
  startSeed: null,
  centroids: [],
  edits: [],
  centre: 'mean',
  empty: 'farthest',
  compare: null,
  compareSeed: null,
  compareCentre: null,
  compareEdits: [],
  look: null,
  overlays: [],
  axes: null,
  zoom: null,
  select: null,
  squared: false,
  speed: 'original',
  lesson: null,
  panel: null,
  lang: null,
  embed: false,
  pick: null,
  step: 0,
};

export function isBrushable({ data, n }: Pick<Settings, 'data' | 'n'>): boolean {
  return data === 'blank' || (isShape(data) && n <= LIMITS.brushedPoints);
}

const KEYS = Object.keys(DEFAULTS) as (keyof Settings)[];

/** A signal for each setting, so that a change redoes only what depends on it. */
export const settings = Object.fromEntries(KEYS.map((key) => [key, signal(DEFAULTS[key])])) as {
  readonly [Key in keyof Settings]: Signal<Settings[Key]>;
};

/** Not a setting, since a link always opens paused. */
export const playing = signal(false);

/** All the settings at once. Read inside an effect or a component, it follows every one of them. */
export function snapshot(): Settings {
  return Object.fromEntries(KEYS.map((key) => [key, settings[key].value])) as unknown as Settings;
}

export function change(patch: Partial<Settings>): void {
  batch(() => {
    for (const key of Object.keys(patch) as (keyof Settings)[]) {
      (settings[key] as Signal<unknown>).value = patch[key];
    }
  });
}
