import { AND, cellsOf, type Entries, type Entry, startsLikeNumber } from './cells.ts';
import { type At, fail, lineCounter, TYPED_LIMITS } from './mistakes.ts';
import { ROW_END } from './notation.ts';

const INNERMOST = /\([^()[\]{}]*\)|\[[^()[\]{}]*\]|\{[^()[\]{}]*\}/g;
/** Brackets that hold values, as against a remark such as "(cm)", "(k = 3)" or "(5 marks)". */
const VALUES = /^.(?:.*[,;])?\s*(?:[+-] *)?\.?\d(?![\d.]* *\p{L}{2})/su;
const LIST_MARK = /^[ \t]*(?:(?:\d+|[a-z])\)|[-*•·]|\(\d+\)(?= *[\p{L}(])) +/gmu;
const CALL = /(?:(?<![\p{L}\d])c|(?:\w+\.)?(?:array|tensor))$/u;
const STRAY_NUMBER = /(?<![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d_.-])[+-]?\.?\d[\d.]*/gu;
const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** The points of a text that puts each in brackets, or null if it does not. */
export function bracketedEntries(source: At): Entries | null {
  const text = source.text.replace(/^[ \t]*(?:\d+|[a-z]|i{2,3}|iv)\) +(?=\S)/gm, '');
  checkBrackets({ ...source, text });
  return holdsValues(text) ? entriesIn({ ...source, text: text.replace(LIST_MARK, '') }) : null;
}

export function holdsValues(text: string): boolean {
  return text.match(INNERMOST)?.some((group) => VALUES.test(group)) ?? false;
}

function checkBrackets(source: At): void {
  const { text } = source;
  const blame = (index: number): never => {
    const [before] = /[^\s,;]*$/.exec(text.slice(Math.max(0, index - 20), index)) ?? [''];
    const [after] = /^.[^\n()[\]{}]*/.exec(text.slice(index, index + 40)) ?? [''];
    return fail('typed-brackets', { line: lineCounter(source)(index), text: before + after });
  };
  const open: number[] = [];
  for (const { 0: bracket, index } of text.matchAll(/[()[\]{}]/g)) {
    if ('([{'.includes(bracket)) open.push(index);
    else {
      const opener = open.pop() ?? blame(index);
      if ('([{'.indexOf(text[opener]) !== ')]}'.indexOf(bracket)) blame(opener);
    }
  }
  if (open.length > 0) blame(open[open.length - 1]);
}

function entriesIn(source: At): Entries {
  const { text } = source;
  const groups = [...text.matchAll(INNERMOST)].filter(([group]) => VALUES.test(group));
  const lineAt = lineCounter(source);
  const entries: Entry[] = [];
  const gaps: At[] = [];
  let from = 0;
  for (const { 0: group, index } of groups.slice(0, TYPED_LIMITS.points + 1)) {
    const [rest, name] = splitName(text.slice(from, index), entries.length + 1);
    gaps.push({ line: lineAt(from), text: rest });
    const at = { line: lineAt(index), text: group };
    const rows = groups.length === 1 ? matrixRows(at) : null;
    if (rows) entries.push(...rows);
    else entries.push({ ...at, name, cells: cellsOf(oneLine(group.slice(1, -1)), at) });
    from = index + group.length;
  }
  if (groups.length <= TYPED_LIMITS.points) gaps.push({ line: lineAt(from), text: text.slice(from) });
  if (entries.length > 1) entries[0].name = withoutLead(entries[0].name, entries.slice(1));

  const stems = new Set(entries.flatMap(({ name }) => (name ? stemOf(name) : [])));
  const names = new Set(entries.map(({ name }) => name));
  const unused = gaps.flatMap((gap, i) => {
    checkNames(gap, (word) => !names.has(word) && stems.has(stemOf(word)) && (i > 0 || /\d/.test(word)));
    if (i > 0) checkPlaceholders(gap);
    return unusedIn(gap);
  });
  const header = gaps[0].text.match(INNERMOST)?.at(-1)?.slice(1, -1).split(',') ?? null;
  return {
    entries,
    header: header && header.length > 1 ? header.map((heading) => heading.trim()) : null,
    unused,
    each: /\bcbind\(|\bdata\.frame\(|\btibble\(/.test(text)
      ? 'axis'
      : /\brbind\(/.test(text)
        ? 'point'
        : undefined,
  };
}

/** A list may be broken anywhere by the end of a printed line. */
function oneLine(list: string): string {
  return list.replace(/\s*\n\s*/g, (gap, index) =>
    list.includes(',') && /\d/.test(list[index - 1] ?? '') && /[-\d]/.test(list[index + gap.length] ?? '')
      ? ', '
      : ' ',
  );
}

/** The rows of MATLAB's `[1 2; 3 4]`, or null if the brackets hold one list. */
function matrixRows({ line, text }: At): Entry[] | null {
  if (!text.startsWith('[')) return null;
  const inside = text.slice(1, -1).replaceAll(ROW_END, ';');
  const lineAt = lineCounter({ line, text: inside });
  const rowPattern = inside.includes(';') || /,\s*\n/.test(inside) ? /[^;\s][^;]*/g : /\S.*/g;
  const rows = [...inside.matchAll(rowPattern)].map(({ 0: row, index }) => {
    const at = { line: lineAt(index), text: row };
    return { ...at, name: null, cells: cellsOf(oneLine(row.replaceAll('...', ' ')), at) };
  });
  return rows.length > 1 && rows.some(({ cells }) => cells.length > 1) ? rows : null;
}

/** The text before the `position`th point, as what is left over and the point's name. */
function splitName(gap: string, position: number): [string, string | null] {
  const text = gap
    .replace(CALL, '')
    .replace(/(?<=(?<![\p{L}\d])\p{L}\d{0,9}(?: ?=)?) ?\n$/u, '')
    .replace(/(?<![ \t:=|"'])[ \t:=|"']+$/, '');
  const joins = [...text.matchAll(new RegExp(`[,;:=\\n\\v()[\\]{}"']|(?<!\\d)\\. |${AND.source}`, 'gu'))];
  const last = joins.at(-1);
  const start = last ? last.index + last[0].length : 0;
  const before = text.slice(0, start);
  const fields = text
    .slice(start)
    .split(/[\t|]|(?<=^ *\d+\.?) /)
    .map((field) => field.trim())
    .filter(Boolean);
  const name = fields.find((field) => !startsLikeNumber(field) && /\p{L}/u.test(field));
  if (/\.\.|…/.test(text.slice(start))) return [text, null];
  // Beside a name, or as one, a whole number counts the points. Any other is a coordinate that lost its bracket.
  const counts = (field: string): boolean =>
    /^\d+\.?$/.test(field) && (Number(field) === position || /(?:^|\n)$/.test(before));
  const stray = fields.filter((field) => startsLikeNumber(field) && !counts(field));
  if (stray.length > 0 || / [\d.]+ +[\d.]+(?: |$)/.test(name ?? '')) return [text, null];
  return [before, name ?? fields[0]?.replace(/\.$/, '') ?? null];
}

/** The first name, without the words that lead up to the list: it is no longer than the others. */
function withoutLead(name: string | null, others: Entry[]): string | null {
  const second = others.find((entry) => entry.name)?.name;
  if (!name || !second) return null;
  if (CJK.test(name)) {
    if (!CJK.test(second)) return name.split(CJK).at(-1)?.trim() || name;
    if (name.includes(second[0])) return name.slice(name.lastIndexOf(second[0]));
  }
  const most = Math.max(...others.map((entry) => entry.name?.split(' ').length ?? 0));
  const words = name.split(' ');
  return words.every((word) => /^\p{Lu}\p{Ll}/u.test(word)) ? name : words.slice(-most).join(' ');
}

/** What names of one series share: A1 and C2 are a capital and a number; w1 and w2 are w and a number. */
function stemOf(name: string): string {
  return name.replace(/^\p{Lu}(?!\p{L})/u, 'A').replace(/\d+/g, '0');
}

/** A name of the points' own series that stands alone has lost its coordinates. */
function checkNames(gap: At, isLost: (word: string) => boolean): void {
  for (const { 0: word, index } of gap.text.matchAll(
    /\p{L}\d+|(?<![\p{L}\d])\p{Lu}(?= *(?:[,;:=(\n]|$))(?! *= *[[({\d])/gu,
  )) {
    if (isLost(word)) fail('typed-unfinished', { line: lineCounter(gap)(index), text: word });
  }
}

/** "(?, ?)" or "…" in the list, with no words around it, stands for points that are not there. */
function checkPlaceholders(gap: At): void {
  const found = /[([{][^()[\]{}]+[)\]}]|\.{3}|…/.exec(gap.text);
  if (found && /[,.…]/.test(found[0]) && !/\p{L}{2}|[^\0-\u2fff]/u.test(gap.text.replace(AND, ''))) {
    fail('typed-not-a-number', { line: lineCounter(gap)(found.index), text: found[0] });
  }
}

/** A number between the points must belong to a sentence, as in "into 3 clusters" or "k = 2". */
function unusedIn(gap: At): string[] {
  const text = gap.text.replace(AND, (word) => ','.repeat(word.length));
  return [...text.matchAll(STRAY_NUMBER)].flatMap(({ 0: number, index }) => {
    const before = /(?:\p{L}{2,}\.? |(?<!\p{L})[kKnN] ?= ?|[^\0-\u2fff] ?)$/u.exec(
      text.slice(Math.max(0, index - 30), index),
    );
    const after = /^(?:[ -]\p{L}{2,}|-?D\b| ?[^\0-\u2fff]{1,3})/u.exec(
      text.slice(index + number.length, index + number.length + 30),
    );
    if (before || after) return [`${before?.[0] ?? ''}${number}${after?.[0] ?? ''}`];
    const line = lineCounter(gap)(index);
    return fail('typed-brackets', {
      line,
      text: gap.text.split('\n')[line - gap.line].replace(/^[\s,;]+/, ''),
    });
  });
}
