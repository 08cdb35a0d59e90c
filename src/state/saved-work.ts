import * as v from 'valibot';
import { ProblemError } from '../data/problem.ts';
import { coordinate, LIMITS, rows, whole } from '../data/schemas.ts';
import { KINDS } from '../data/source.ts';
import { TABLE_LIMITS } from '../data/table/source.ts';
import { CENTRES, DISTANCES, EMPTY_RULES } from '../kmeans/rules.ts';
import { START_METHODS } from '../kmeans/start/methods.ts';
import { ORIGINS, type RunSpec } from '../worker/request.ts';
import { readKeys, writeKeys } from './link/keys.ts';
import { viewOf } from './link/link.ts';
import type { Snapshot } from './view.ts';

// A .kmeans file is a line of text that states its version, then gzip, whose checksum shows any damage.
// Unpacked, that is a line of JSON, then the bytes of the source if it has any.

export type SavedWork = Omit<Snapshot, 'preferences'>;

const SIGNATURE = 'K-Means Live saved work, version ';
const VERSION = 1;
const NEWLINE = 10;
/** The largest table, with room for its runs. */
export const MOST_SAVED_MEGABYTES = TABLE_LIMITS.megabytes + 50;

function runSchema(): v.GenericSchema<unknown, RunSpec> {
  const [step, cluster, to] = [whole(), whole(0, LIMITS.k), v.array(coordinate())];
  const origin = v.picklist(ORIGINS);
  return v.object({
    start: v.variant('method', [
      v.object({
        method: v.picklist(START_METHODS),
        k: whole(1, LIMITS.k),
        seed: whole(-LIMITS.seed),
        origin,
      }),
      v.object({ method: v.literal('given'), centroids: rows(), origin }),
      v.object({ method: v.literal('groups'), labels: v.array(cluster), origin }),
    ]),
    rules: v.object({
      centre: v.picklist(CENTRES),
      distance: v.optional(v.picklist(DISTANCES)),
      empty: v.picklist(EMPTY_RULES),
    }),
    edits: v.array(
      v.variant('kind', [
        v.object({ step, kind: v.literal('move'), cluster, to }),
        v.object({ step, kind: v.literal('add'), to }),
        v.object({ step, kind: v.literal('remove'), cluster }),
        v.object({ step, kind: v.literal('best'), centroids: rows() }),
      ]),
    ),
    names: v.array(v.string()),
  });
}

export async function writeSavedWork({ document: { source, runs }, cursor, view }: SavedWork): Promise<Blob> {
  const json = JSON.stringify({
    source: { ...source, id: undefined, bytes: undefined },
    runs,
    view: writeKeys({ ...view, ...cursor }),
  });
  const bytes = 'bytes' in source ? [source.bytes as Uint8Array<ArrayBuffer>] : [];
  const packed = new Blob([`${json}\n`, ...bytes]).stream().pipeThrough(new CompressionStream('gzip'));
  return new Blob([`${SIGNATURE}${VERSION}\n`, await new Response(packed).blob()], {
    type: 'application/octet-stream',
  });
}

async function unpack(packed: Uint8Array): Promise<Uint8Array> {
  const reader = new Blob([packed as Uint8Array<ArrayBuffer>])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MOST_SAVED_MEGABYTES * 1e6)
      throw new ProblemError('saved-too-large', { limit: MOST_SAVED_MEGABYTES });
    pieces.push(next.value);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** A line of text, and the bytes after it. */
function firstLine(bytes: Uint8Array): [string, Uint8Array] {
  const end = bytes.indexOf(NEWLINE);
  return [
    new TextDecoder('utf-8', { fatal: true }).decode(bytes.subarray(0, Math.max(0, end))),
    bytes.slice(end + 1),
  ];
}

/** Whether the runs fit the source is left to the caller: only reading a table tells its dimensions. */
export async function readSavedWork(file: Uint8Array): Promise<SavedWork> {
  try {
    const [heading, packed] = firstLine(file);
    const version = v.parse(whole(1), Number(heading.slice(SIGNATURE.length)));
    if (version > VERSION) throw new ProblemError('saved-newer', { version });
    const [json, bytes] = firstLine(await unpack(packed));
    const saved = JSON.parse(json) as { source: object };
    const { source, runs, view } = v.parse(
      v.object({
        source: v.union(Object.values(KINDS).map((kind) => kind.saved())),
        runs: v.pipe(v.array(runSchema()), v.minLength(1), v.maxLength(2)),
        view: v.string(),
      }),
      { ...saved, source: { ...saved.source, bytes } },
    );
    const { preferences: _, ...beside } = viewOf(readKeys(view).keys);
    return { document: { source, runs }, ...beside };
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError('saved-damaged');
  }
}
