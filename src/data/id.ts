/** An id that no other page or worker will make. `crypto.randomUUID` is missing on plain http. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
