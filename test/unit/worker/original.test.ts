import { describe, expect, test } from 'vitest';
import runs from '../../fixtures/runs.json';
import seed1 from '../../fixtures/seed-1-full.json';
import { digest, frameOf, showLink } from '../../support/runs.ts';

const narrowed = (centroids) => [...centroids].map(Math.fround);

describe('the recorded runs of the JavaFX program', () => {
  test('seed 1 has the same points, and the same labels and centroids at every tick', async () => {
    const { view } = await showLink('seed=1');
    expect([...view.positions]).toEqual(seed1.points.flat());
    for (const [tick, { labels, centroids }] of seed1.ticks.entries()) {
      const frame = await frameOf('seed=1', { step: 2 * tick + 2 });
      expect(frame.labels.join('')).toBe(labels);
      expect(narrowed(frame.centroids)).toEqual(centroids.flat());
    }
  });

  test('there are fifty', () => expect(runs).toHaveLength(50));

  test.each(runs)('seed $seed has the same start, labels and end', async (run) => {
    const link = `seed=${run.seed}`;
    expect([...(await frameOf(link)).centroids]).toEqual(run.start.flat());
    let digits = '';
    for (let tick = 0; tick < run.iterations; tick++) {
      digits += (await frameOf(link, { step: 2 * tick + 1 })).labels.join('');
    }
    expect(digest(digits)).toBe(run.labelsDigest);
    const end = await frameOf(link, { step: Infinity });
    expect([end.ending, end.step]).toEqual(['converged', 2 * run.iterations - 1]);
    expect(narrowed(end.centroids)).toEqual(run.centroids.flat());
  });
});

test.each([1567, 2499, 4000, 4883, 4987])(
  'seed %i, which breaks the original, ends with four clusters',
  async (seed) => {
    const { ending, sizes, centroids } = await frameOf(`seed=${seed}&step=end`);
    expect(ending).toBe('converged');
    expect(sizes.filter((size) => size > 0)).toHaveLength(4);
    expect(centroids.every(Number.isFinite)).toBe(true);
  },
);
