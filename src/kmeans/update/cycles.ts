/** Notices when a run comes back to centroids that it has had. It keeps a 64-bit hash of each set. */
export class Cycles {
  private readonly seen = new Set<string>();

  /** Records these centroids, and returns whether they were recorded before. */
  closes(centroids: Float64Array): boolean {
    const words = new Int32Array(centroids.buffer, centroids.byteOffset, 2 * centroids.length);
    let high = 0;
    let low = 0;
    for (let i = 0; i < words.length; i++) {
      low = Math.imul(low ^ words[i], 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high + low + 1, 0x85ebca6b);
      high ^= high >>> 13;
    }
    const before = this.seen.size;
    return this.seen.add(`${high} ${low}`).size === before;
  }
}
