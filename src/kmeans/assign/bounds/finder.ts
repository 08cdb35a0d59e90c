/** Finds the label of one point at a time, for a `BoundsAssigner`. */
export interface Finder {
  /** After `find`: by how much, at least, the point's centroid is nearer than any other. Not positive near a tie. */
  readonly lead: number;
  /** `moves` says how far each centroid has come since the last call. Without it, nothing learnt so far holds. */
  use(centroids: Float64Array, moves: Float64Array | null): void;
  /** `label` is the one that the point was last given, or −1. */
  find(row: number, label: number): number;
}
