import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyStrokes, remainingStrokes } from '../../../src/data/generated/strokes.ts';

test('the eraser takes what lies under it at the time, and not what is drawn there later', () => {
  const strokes = [
    { kind: 'draw', path: [1, 1, 50, 50] },
    { kind: 'erase', radius: 5, path: [0, 0] },
    { kind: 'draw', path: [2, 2] },
  ];
  const before = Float32Array.of(3, 4, 9, 9);
  expect([...applyStrokes(before, strokes)]).toEqual([9, 9, 50, 50, 2, 2]);
  expect([...before]).toEqual([3, 4, 9, 9]);
});

test('carrying a drawing on gives what drawing it afresh gives', () => {
  const path = fc.array(fc.tuple(fc.nat(20), fc.nat(20)), { minLength: 1 }).map((pairs) => pairs.flat());
  const stroke = fc.oneof(
    fc.record({ kind: fc.constant('draw'), path }),
    fc.record({ kind: fc.constant('erase'), radius: fc.nat(6), path }),
  );
  const none = new Float32Array(0);
  const property = fc.property(fc.array(stroke, { minLength: 1 }), fc.nat(), (strokes, at) => {
    const growing = strokes[at % strokes.length];
    const done = [...strokes.slice(0, at % strokes.length), { ...growing, path: growing.path.slice(0, 2) }];
    const carriedOn = applyStrokes(applyStrokes(none, done), remainingStrokes(done, strokes));
    expect([...carriedOn]).toEqual([...applyStrokes(none, strokes)]);
    expect(remainingStrokes(strokes, strokes.slice(0, -1))).toBeNull();
  });
  fc.assert(property, { seed: 1 });
});
