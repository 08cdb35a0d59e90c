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
