import { DISTANCES, type Distance } from '../../kmeans/rules.ts';

const NAMES: Readonly<Record<Distance, RegExp>> = {
  euclidean: /euclid(?:[ei]an)?\s+(?:dist|metric|norm)|ユークリッド距離/i,
  // A table of boroughs can have a point named Manhattan.
  manhattan:
    /(?:manhattan|city[\s-]?block|taxicab|rectilinear|L1)\)?\s+(?:dist|metric|norm)|(?:マンハッタン|市街地)距離/i,
};

/** The distance that an exercise asks for in words, if it names just one. */
export function namedDistance(text: string): Distance | null {
  const named = DISTANCES.filter((distance) => NAMES[distance].test(text));
  return named.length === 1 ? named[0] : null;
}
