import { clusterLetter, LONGEST_NAME } from '../cluster-name.ts';

/** A name without what varies from one mention to the next: case, spaces and underscores. */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/(?<=\d)\s+(?=\d)/g, '/')
    .replace(/[^\p{L}\p{M}\d/']/gu, '');
}

/**
 * What to call the clusters: the exercise's own names, else letters, unless a point goes by one of those. "B joins A"
 * and "B1 joins B" cannot be followed. Null stands for the letters.
 */
export function clusterNamesFor(
  given: readonly (string | null)[],
  pointNames: readonly string[] | null,
): string[] | null {
  const taken = new Set(pointNames?.map(nameKey));
  const initials = new Set(
    pointNames?.map((name) => /(?:^|\P{sc=Latin})([A-Z])\d*$/iu.exec(name)?.[1].toUpperCase()),
  );
  const free = (names: readonly (string | null)[]): names is string[] =>
    names.every((name) => name && name.length <= LONGEST_NAME && !taken.has(nameKey(name))) &&
    new Set(names).size === names.length;

  if (free(given)) return given.every((name, cluster) => name === clusterLetter(cluster)) ? null : given;
  const clashes = (letter: string): boolean => initials.has(letter) || taken.has(nameKey(letter));
  // Labels 0 and 1 among numbered points stay recognisable, as C0 and C1.
  const first = [0, 1].find((from) => given.every((name, cluster) => name === `${from + cluster}`));
  if (first === undefined && !given.some((_, cluster) => clashes(clusterLetter(cluster)))) return null;
  const numbered = (prefix: string): string[] => given.map((_, cluster) => prefix + ((first ?? 1) + cluster));
  return ['', 'C', 'K', 'G'].map(numbered).find(free) ?? numbered('#');
}
