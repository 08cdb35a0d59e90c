/** An id that no other page or worker will make. `crypto.randomUUID` is missing on plain http. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** Equal for two values exactly when they hold the same. A file's bytes are left to its id. */
export function keyOf(value: unknown): string {
  return JSON.stringify(value, (name, part: unknown) => (name === 'bytes' ? undefined : part));
}
