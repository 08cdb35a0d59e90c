/** A, B, … Z, AA, AB, …: a cluster's name in the picture, the tables and the exports. */
export function clusterName(label: number): string {
  const last = String.fromCharCode(65 + (label % 26));
  return label < 26 ? last : clusterName(Math.floor(label / 26) - 1) + last;
}
