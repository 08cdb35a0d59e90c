/** The generated sets. Each lies in or near the square from 0 to 1000. */
export const SHAPES = [
  'original',
  'blobs',
  'uniform',
  'rings',
  'moons',
  'stretched',
  'sizes',
  'spreads',
  'outliers',
  'smiley',
  'blank',
] as const;

export type Shape = (typeof SHAPES)[number];

export const SHAPE_SIDE = 1000;

/** How many groups a person sees in each set; blobs has as many as are asked for. */
export const NATURAL_K: Readonly<Partial<Record<Shape, number>>> = {
  original: 4,
  rings: 2,
  moons: 2,
  stretched: 3,
  sizes: 3,
  spreads: 3,
  outliers: 3,
  smiley: 4,
};
