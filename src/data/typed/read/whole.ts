import { fail, lineCounter } from './mistakes.ts';

const CENTROIDS = '(?:centroids|cent(?:er|re)s|seeds|(?<!k.)means)';
/** Words that turn from the points to the start. A point may well be called "Sports centre". */
const CUE = new RegExp(
  String.raw`\binitial(?:ly|i[sz]e)?\b|\b(?:starting|as(?: the)?)(?: cluster)? ${CENTROIDS}|\b${CENTROIDS}(?: ?[:=]| are\b)|初期|(?<!\p{L})[mμ]1 ?=`,
  'giu',
);
const GIVEN = new RegExp(
  String.raw`(?:${CENTROIDS}|重心)(?: are|[はを])?[ :=]*(?:\p{L}\d? ?=? ?)?\(-?\d[^)]*\)`,
  'iu',
);
/** With fewer numbers before them, those words only introduce the exercise. */
const FEWEST_NUMBERS = 5;

/** A whole exercise in one box, as its points and whatever it goes on to say of the start. */
export function splitExercise(text: string): { points: string; start: string } {
  const numbers = text.matchAll(/(?<![\p{sc=Latin}\p{sc=Greek}\d.])\d[\d.]*(?= *(?:[,;)\]}\t\n]|[-\d]))/gu);
  let from = 0;
  for (let count = 0; count < FEWEST_NUMBERS; count++) from = numbers.next().value?.index ?? text.length;
  const cue = [...text.matchAll(CUE)].find(({ index }) => index > from)?.index;
  const before = text.slice(0, cue);
  // The start may stand before its cue, as in "Take A and B as the centres", but not before its sentence.
  const sentence = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('. ')) + 1;
  const cut = cue === undefined || sentence <= from ? before.length : sentence;
  const points = text.slice(0, cut);
  const given = GIVEN.exec(points);
  if (given)
    fail('typed-start-in-points', { line: lineCounter({ line: 1, text })(given.index), text: given[0] });
  return { points, start: text.slice(cut).trim() };
}
