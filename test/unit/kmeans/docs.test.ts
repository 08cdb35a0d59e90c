import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../../src/kmeans/index.ts';

const examples = ['library.md', 'rules.md'].flatMap((page) => {
  const text = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), 'utf8');
  return [...text.matchAll(/```js\n(.*?)```/gs)].map(([, code], i) => ({
    name: `${page}, example ${i + 1}`,
    code,
  }));
});

/** A line such as `sse; // → 0.5` is a claim. */
const CLAIM = /^( *)(.+); \/\/ → (.+)$/gm;

test('the manual has examples', () => {
  expect(examples.length).toBeGreaterThan(0);
});

test.each(examples)('$name runs and gives the values that it shows', async ({ code }) => {
  const body = code
    .replace(/^import (\{.*\}) from 'kmeans-live';$/gm, 'const $1 = library;')
    .replace(CLAIM, '$1expect($2).toEqual($3);');
  expect.assertions(code.split('// →').length - 1);
  await new Function('library', 'expect', `return (async () => {${body}})()`)(library, expect);
});
