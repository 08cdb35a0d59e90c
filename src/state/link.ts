import { safeParse } from 'valibot';
import { isShape, SHAPES } from '../data/generated/shapes.ts';
import type { Problem } from '../data/problem.ts';
import { START_METHODS } from '../kmeans/start/starts.ts';
import { countAfter, countAtStart, type RunSpec, stepOfEdit } from '../worker/request.ts';
import * as values from './link-values.ts';
import { runsOf } from './request.ts';
import {
  DEFAULTS,
  isBrushable,
  LANGUAGES,
  LESSON_NAMES,
  LIMITS,
  LOOKS,
  OVERLAYS,
  PACES,
  PANELS,
  type Settings,
  type Speed,
} from './settings.ts';

/** Generators and start methods are fixed for a version. A link without `v` is version 1. */
const VERSION = 1;
/** A link longer than this states its length, so that one cut short by a chat or slide program is noticed. */
const LONG_LINK = 1000;

type LinkKey = Exclude<keyof Settings, 'table'>;

const clusters = values.whole(1, LIMITS.k);
const seed = values.whole(-LIMITS.seed, LIMITS.seed);
const centre = values.oneOf(['mean', 'median']);
const edits = values.listOf(values.edit, ';');

/** Every key of a link, in the order written. */
const CODECS: { readonly [Key in LinkKey]: values.Codec<NonNullable<Settings[Key]>> } = {
  data: values.oneOf([...SHAPES, 'typed', 'shared', 'iris', 'file']),
  n: values.whole(1, LIMITS.points),
  k: clusters,
  groups: clusters,
  seed,
  scale: values.flag,
  use: values.listOf(values.whole(0, 3)),
  start: values.oneOf([...START_METHODS, 'given']),
  startSeed: seed,
  centre,
  empty: values.oneOf(['farthest', 'stay']),
  compare: values.oneOf([...START_METHODS, 'same']),
  compareSeed: seed,
  compareCentre: centre,
  look: values.oneOf(LOOKS),
  overlays: values.listOf(values.oneOf(OVERLAYS)),
  axes: values.pair,
  zoom: values.zoom,
  select: values.selection,
  squared: values.flag,
  speed: values.oneOf(Object.keys(PACES) as Speed[]),
  lesson: values.oneOf(LESSON_NAMES),
  panel: values.oneOf(PANELS),
  lang: values.oneOf(LANGUAGES),
  embed: values.flag,
  centroids: values.rows,
  edits,
  compareEdits: edits,
  names: values.texts,
  columns: values.texts,
  points: values.rows,
  strokes: values.listOf(values.stroke, ';'),
  pick: values.whole(0, LIMITS.k),
  step: values.step,
};

const LINK_KEYS = Object.keys(CODECS) as LinkKey[];

function dimensionsOf({ data, points, use }: Settings): number {
  if (data === 'iris') return use?.length ?? 4;
  return isShape(data) ? 2 : (points[0]?.length ?? 0);
}

/** Whether each edit has the right number of coordinates and names a centroid that exists by then. */
function editsFit(link: Settings, { start, edits }: RunSpec): boolean {
  let k = countAtStart(start);
  return edits.every((edit, i) => {
    const places = edit.kind === 'best' ? edit.centroids : 'to' in edit ? [edit.to] : [];
    const exists = !('cluster' in edit) || edit.cluster < k;
    k = countAfter(k, edit);
    // Within a step, only the first edit can have been made on the assign step before it.
    const inOrder = i === 0 || edit.step >= stepOfEdit(edits[i - 1]);
    return inOrder && exists && k <= LIMITS.k && places.every((place) => place.length === dimensionsOf(link));
  });
}

/** What a well-formed value must also satisfy, given the others. Checked in this order. */
const FITS: { readonly [Key in LinkKey]?: (link: Settings) => boolean } = {
  data: ({ data, points }) => (data !== 'typed' && data !== 'shared') || points.length > 0,
  use: ({ use }) =>
    use === null || (use.length > 0 && use.every((column, i) => i === 0 || column > use[i - 1])),
  names: ({ names, points }) => names === null || names.length === points.length,
  columns: (link) => link.columns === null || link.columns.length === dimensionsOf(link),
  strokes: (link) => link.strokes.length === 0 || isBrushable(link),
  centroids: (link) =>
    link.centroids.length <= LIMITS.k && link.centroids.every((row) => row.length === dimensionsOf(link)),
  edits: (link) => editsFit(link, runsOf(link)[0]),
  compareEdits: (link) => runsOf(link).every((run) => editsFit(link, run)),
  axes: (link) => link.axes?.every((column) => column < dimensionsOf(link)) ?? true,
};

function badValue(key: string, value: string, range?: readonly [number, number]): Problem {
  const params = { key: key.slice(0, 40), value: value.length > 40 ? `${value.slice(0, 40)}…` : value };
  if (!range) return { code: 'linkValue', params };
  return { code: 'linkRange', params: { ...params, least: range[0], most: range[1] } };
}

/** The settings that a hash names. A bad value falls back to its default, with a problem that names it. */
export function readLink(hash: string): { settings: Settings; problems: Problem[] } {
  // A plus is a plus here, as in kmeans++.
  const pairs = new URLSearchParams(hash.replace(/^#/, '').replaceAll('+', '%2B'));
  const link: Record<string, unknown> & Settings = { ...DEFAULTS };
  const problems: Problem[] = [];

  for (const [key, text] of pairs) {
    if (key === 'v') {
      if (text !== String(VERSION)) problems.push({ ...badValue(key, text), code: 'linkVersion' });
    } else if (key === 'length') {
      if (hash.length < Number(text)) problems.push({ code: 'linkCut', params: {} });
    } else if (Object.hasOwn(CODECS, key)) {
      const codec: values.Codec<unknown> = CODECS[key as LinkKey];
      const parsed = safeParse(codec.read, text);
      if (parsed.success) link[key] = parsed.output;
      else problems.push(badValue(key, text, codec.range));
    } else problems.push({ ...badValue(key, text), code: 'linkKey' });
  }
  const stated = link.start;
  for (const [key, fits] of Object.entries(FITS)) {
    // Centroids imply a start from them, for as long as they stand.
    Object.assign(link, { start: stated ?? (link.centroids.length > 0 ? 'given' : null) });
    if (fits(link)) continue;
    problems.push(badValue(key, pairs.get(key) ?? ''));
    link[key] = DEFAULTS[key as LinkKey];
  }
  return { settings: link, problems };
}

function encode(text: string): string {
  return encodeURIComponent(text).replace(/%(2B|2C|3A|3B)/g, decodeURIComponent);
}

/** The hash for these settings. It leaves out defaults, and everything about an imported table. */
export function writeLink(link: Settings): string {
  if (link.data === 'file') return '#data=file';
  const pairs = LINK_KEYS.flatMap((key) => {
    const value = link[key];
    if (value === null) return [];
    const codec: values.Codec<unknown> = CODECS[key];
    const text = codec.write(value);
    const always = key === 'step' || (key === 'seed' && isShape(link.data));
    const usual = DEFAULTS[key] !== null && text === codec.write(DEFAULTS[key]);
    return usual && !always ? [] : [`${key}=${encode(text)}`];
  });
  return `#v=${VERSION}&${pairs.join('&')}`;
}

/** The hash to hand to someone else. */
export function writeSharedLink(link: Settings): string {
  const hash = writeLink(link);
  if (hash.length <= LONG_LINK) return hash;
  const stating = (length: number): string => hash.replace('&', `&length=${length}&`);
  return stating(stating(stating(hash.length).length).length);
}
