import { transfer } from 'comlink';
import { finishInSlices } from '../kmeans/async.ts';
import { inSlices } from '../kmeans/work.ts';

// A request describes everything, a file's bytes included. Copying those for every frame would be slow, so the
// page leaves them out, and sends them only when the worker says that it lacks them.

export interface HeldFile {
  readonly id: string;
  readonly bytes: Uint8Array | null;
}

/** The worker's answer to a request whose files it does not hold. */
export const FILES_WANTED = 'files wanted';

/** `input`, with `change` made to itself if it is a file, or else to each of its fields that is. */
export function mapFiles(input: unknown, change: (file: HeldFile) => HeldFile): unknown {
  const isFile = (value: unknown): value is HeldFile => 'id' in Object(value) && 'bytes' in Object(value);
  if (isFile(input)) return change(input);
  if (!Object.values(input ?? {}).some(isFile)) return input;
  return Object.fromEntries(
    Object.entries(input as object).map(([name, value]) => [name, isFile(value) ? change(value) : value]),
  );
}

/** `input` with copies of its files to hand over. Posting a large file would copy it at once, and freeze the page. */
export async function withCopies(input: unknown): Promise<unknown> {
  const copies = new Map<Uint8Array<ArrayBuffer>, Uint8Array>();
  const copied = mapFiles(input, (file) => {
    const bytes = new Uint8Array(file.bytes?.length ?? 0);
    if (file.bytes) copies.set(bytes, file.bytes);
    return { ...file, bytes };
  });
  for (const [copy, bytes] of copies) {
    const copying = inSlices(bytes.length, 1, (start, end) => copy.set(bytes.subarray(start, end), start));
    await finishInSlices(copying, () => undefined);
  }
  return transfer(
    copied,
    [...copies.keys()].map(({ buffer }) => buffer),
  );
}
