import { type At, lineCounter } from './mistakes.ts';

/** A part of a text that belongs to one point or one cluster. */
export interface Section extends At {
  name: string | null;
}

export const SEVERAL_BRACKETS = /[)\]}][^([{]*[([{]/;

/** "C1:", "m2 =", "Cluster A:" or "クラスタ1:" */
const HEADING =
  /(?<![\p{sc=Latin}\p{sc=Greek}\d.])(?!と)((?:(?!and )\p{L}{2,30} )?(?:\d{1,9}|\p{L})|\p{L}[\p{L}\d_']{1,30})["']? *[:=]/gu;

/** The text under each heading. A heading with only another under it, as in "Means: m1 = 2", leads up to that one. */
export function sectionsByName(source: At): Section[] {
  const headings = [...source.text.matchAll(HEADING)];
  if (/\d/.test(source.text.slice(0, headings[0]?.index).replace(/\d+ ?\p{L}/gu, ''))) return [];
  const lineAt = lineCounter(source);
  return headings
    .map(({ 0: heading, 1: name, index }, i) => ({
      name: name.replace(/^.*\p{sc=Hiragana}(?=\P{sc=Hiragana}+$)/u, ''),
      line: lineAt(index),
      text: source.text.slice(index + heading.length, headings[i + 1]?.index),
    }))
    .filter(({ text }, i) => /[\p{L}\d]/u.test(text) || i === headings.length - 1);
}

/** What each outermost pair of brackets holds, or each pair within them if there is only one. */
export function sectionsByBracket(source: At, unwrap = true): Section[] {
  const lineAt = lineCounter(source);
  const sections: Section[] = [];
  let [depth, start, end] = [0, 0, 0];
  for (const { 0: bracket, index } of source.text.matchAll(/[()[\]{}]/g)) {
    if ('([{'.includes(bracket)) {
      if (depth++ === 0) start = index;
    } else if (--depth === 0) {
      const name = /(?:\p{L}{2,} )?\p{L}*\d+(?= *$)/u.exec(
        source.text.slice(Math.max(end, start - 30), start),
      );
      end = index + 1;
      sections.push({
        name: name?.[0].replace(/^and /, '') ?? null,
        line: lineAt(start),
        text: source.text.slice(start, end),
      });
    }
  }
  if (sections.length !== 1) return sections;
  const [{ line, text }] = sections;
  return unwrap ? sectionsByBracket({ line, text: text.slice(1, -1) }, false) : [];
}
