import { AND, cellsOf, type Entries, type Entry, startsLikeNumber } from './cells.ts';
import { type At, fail, TYPED_LIMITS } from './mistakes.ts';
import { ROW_END } from './notation.ts';
import { sectionsByName } from './sections.ts';

/** A Markdown rule or code fence. */
const DECORATION = /^(?:[\s|:=+_-]*|```\w*)$/;
/** The number of clusters, which the start settles anyway. */
const K_GIVEN = /(?<![\p{L}\d])[kK] ?= ?\d+(?![\d.]|,? *-?\d)\.?|^[kK] ?= ?\d+$/gu;

/** A caption, a page number, or a sentence with no number in it. */
const REMARK =
  /^(?:(?:Table|Figure|Exercise|Question|Problem) [\d.]+[:.] \D+\d*|Page \d+ of \d+|(?:[^\d\s]+ ){2,}\p{Ll}{2,}[.?]|\D+\p{sc=Hiragana}\.)$/u;
/** "2 clusters" and "2つ" count what a sentence lists. */
const COUNTED = /\d+(?= (?:initial )?(?:clusters|groups|cent\w+s|means|seeds|points)\b|つ|個|次元)/g;

/** The lines that hold something. An empty first cell counts in a table, so its lines are not trimmed. */
export function linesOf({ line, text }: At, trim = true): At[] {
  return text
    .split('\n')
    .flatMap((whole, i) =>
      whole.split(ROW_END).map((part) => ({ line: line + i, text: trim ? part.trim() : part })),
    )
    .filter(({ text }) => !DECORATION.test(text.trim()));
}

export function withoutK(text: string): string {
  // Among J = 1 and L = 9, K = 2 is a point.
  return /\b[A-JL-Z] ?= ?-?\d/.test(text) ? text : text.replace(K_GIVEN, '');
}

/** The points of a text that has no brackets around them: one a line, or all in one list. */
export function lineEntries(source: At): Entries {
  const all = withoutBullets(linesOf({ ...source, text: withoutK(source.text) }));
  const remarks = all.filter(({ text }) => REMARK.test(text));
  const lines = remarks.length < all.length ? all.filter(({ text }) => !REMARK.test(text)) : all;
  const entries = gathered(
    lines.slice(0, TYPED_LIMITS.points * 4).flatMap((line) => entriesOn(line, lines.length === 1)),
  );
  // Above the points stand a title, a header, or both.
  const first = entries.findIndex((entry) => !isWords(entry));
  if (first < 0 && entries.length > 0)
    fail('typed-not-a-number', { line: entries[0].line, text: entries[0].cells[0] });
  const above = entries.splice(0, first);
  const unused = [...(lines === all ? [] : remarks), ...above.slice(0, -1)].map(({ text }) => text);
  return { entries, header: above.at(-1)?.cells ?? null, unused };
}

/** Whether a line is a header or a title. A title may hold a number: "Table 2. Seven subjects". */
function isWords({ cells, name }: Entry): boolean {
  const numbers = cells.filter(startsLikeNumber).length;
  return (
    !name && (numbers === 0 || (numbers === 1 && cells.length > 3 && !startsLikeNumber(cells.at(-1) ?? '')))
  );
}

/** A dash before every line is a bullet, unless the lines would then be points with nothing to tell it from a sign. */
function withoutBullets(lines: At[]): At[] {
  const dashed = lines.filter(({ text }) => /^- +\.?\d/.test(text));
  const numeric = lines.filter(({ text }) => /^[-+ ]*\.?\d/.test(text));
  if (dashed.length > 1 && dashed.length === numeric.length) fail('typed-ambiguous-dash', dashed[0]);
  if (dashed.length > 0 && numeric.some(({ text }) => /^- +-/.test(text))) {
    return lines.map((at) => ({ ...at, text: at.text.replace(/^- +/, '') }));
  }
  return lines.map((at) => ({
    ...at,
    text: at.text.replace(/^(?:[*•·]|\d+\)|\d+\.(?= .*\d, )|-(?! +\.?\d)) +/, ''),
  }));
}

function entriesOn(at: At, alone: boolean): Entry[] {
  // In a header, "Variable 1 Variable 2" is two headings.
  if (!alone && /^\D*?(\p{L}{2,30}) 1 +\1 2(?: +\1 \d)*$/u.test(at.text))
    return [{ ...at, name: null, cells: at.text.split(/ +(?!\d)/) }];
  const sections = sectionsByName(at);
  if (sections.length > 1 || (sections.length === 1 && /[:=].*[:=]/.test(at.text))) {
    return sections.map(({ name, text }) => ({ ...at, name, cells: cellsOf(listIn(text), at) }));
  }
  const [, name = null, rest] = at.text.match(/^(?:([^:=,;|\t]+)[:=](?=.*\d))?(.*)$/s) ?? [];
  const list = alone ? listIn(rest) : rest.replace(/^\((.*)\)$/, '$1');
  return [{ ...at, name: name?.trim() ?? null, cells: cellsOf(list, at) }];
}

/** The numbers that a sentence lists: "Take 2, 4 and 6 as the first means." */
function listIn(sentence: string): string {
  return sentence
    .replace(COUNTED, '')
    .replace(AND, ',')
    .replace(/, *,(?= )/g, ',')
    .replace(/^[^\d,]*(?:\p{L}{2} |[^\0-\u2fff] ?)(?=[+-]?\.?\d)/u, '')
    .replace(/(?<=\d)(?: \p{L}{2}| ?[^\0-\u2fff])\D*$/u, '')
    .replace(/[\s,;.]+$/, '');
}

/** Puts together what a PDF or a web page has broken up: a list over several lines, or a table with a cell a line. */
function gathered(entries: Entry[]): Entry[] {
  const [first] = entries;
  if (entries.length < 2) return entries;
  const runsOn = entries.every(({ text }, i) => text.endsWith(',') === i < entries.length - 1);
  if (runsOn && first.cells.length > 3) {
    return [{ ...first, cells: entries.flatMap(({ cells }) => cells) }];
  }
  const isName = ({ cells }: Entry): boolean => !startsLikeNumber(cells[0]);
  const width = entries.findIndex((entry) => !isName(entry));
  const starts = entries.filter((_, i) => i % width === 0);
  const numbered =
    width > 1 && starts.length > 3 && starts.every(({ text }, row) => row === 0 || text === `${row}`);
  if (numbered && entries.every(({ cells }, i) => i < width || cells.length === 1)) {
    return starts.map((start, row) => ({
      ...start,
      cells: entries.slice(row * width, (row + 1) * width).map(({ text }) => text),
    }));
  }
  const names = entries.filter((entry, i) => isName(entry) && entries[i + 1] && !isName(entries[i + 1]));
  if (names.length < 3 || entries.some(({ cells, name }) => name || cells.length > 1)) return entries;
  const start = entries.indexOf(names[0]);
  const rows: Entry[] =
    start > 0 ? [{ ...first, cells: entries.slice(0, start).flatMap(({ cells }) => cells) }] : [];
  for (const entry of entries.slice(start)) {
    if (isName(entry)) rows.push({ ...entry, name: entry.cells[0], cells: [] });
    else rows[rows.length - 1].cells.push(...entry.cells);
  }
  return rows;
}
