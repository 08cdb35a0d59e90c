// Apart from the code that draws them, so that the page can name a method without loading the engine.
export const START_METHODS = ['positions', 'points', 'partition', 'farthest', 'kmeans++'] as const;
