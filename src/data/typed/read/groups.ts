import { ProblemError } from '../../problem.ts';
import { bracketedEntries } from './brackets.ts';
import { AND, cellsOf, numberOf, startsLikeNumber } from './cells.ts';
import { linesOf } from './lines.ts';
import { type At, attempt, fail, lineCounter, TYPED_LIMITS } from './mistakes.ts';
import type { Mention, PointNames } from './names.ts';
import type { TypedPoints } from './points.ts';
import { SEVERAL_BRACKETS, type Section, sectionsByBracket, sectionsByName } from './sections.ts';

/** In a point's name and its label together. */
const MOST_WORDS = 10;

/** A cluster for each point. */
export interface Partition {
  labels: number[];
  /** One for each cluster; null where the exercise gives it none. */
  names: (string | null)[];
}

/** A member of a group: a point's name or number, or its coordinates. */
type Member = Mention | (At & { point: number[] });

/**
 * The groups that a text lists, by the names, numbers or coordinates of their points; null if it is no such list.
 * Numbers alone and bare lines could be centroids too, so they are groups only if they take in every point once.
 */
export function groupsIn(source: At, points: TypedPoints, names: PointNames): Partition | null {
  const marked = [sectionsByName, sectionsByBracket]
    .map((split) => split(source))
    .find(({ length }) => length > 1);
  const sections: Section[] =
    marked ??
    sectionsInSentence(source, names) ??
    linesOf({ ...source, text: source.text.replace(/[;|]|\/(?! ?\d)/g, '\v') }).map((at) => ({
      ...at,
      name: null,
    }));
  if (sections.length < 2) return null;
  const groups = attempt(() => sections.map((section) => membersOf(section, points, names)));
  if (groups instanceof ProblemError) {
    // Headings within a call cut its brackets apart. Any that are really unmatched are blamed with the centroids.
    if (marked && groups.code !== 'typed-brackets') throw groups;
    return null;
  }
  const members = groups.flat();
  const listed = groups.some(({ length }) => length > 1)
    ? attempt(() => partitionOf(sections, groups, points, names))
    : null;
  const byNumber =
    sections.length < points.rows.length &&
    members.every((member) => 'point' in member) &&
    !/\d\.\d/.test(source.text)
      ? attempt(() =>
          partitionOf(
            sections,
            sections.map((section) => names.numbers(section)),
            points,
            names,
          ),
        )
      : null;
  for (const partition of [listed, byNumber])
    if (partition && !(partition instanceof ProblemError)) return partition;
  if (marked && listed) throw listed;
  // Sets that cannot be coordinates can only have been meant as groups.
  const isSet = ({ text }: Section): boolean => /^\s*\{[^([{]*$/.test(text);
  const isPoint = ({ text }: Section): boolean => text.match(/[\d.]+/g)?.length === points.rows[0].length;
  if (byNumber && sections.every(isSet) && !sections.every(isPoint)) throw byNumber;
  return null;
}

/** "A and B in cluster 1, C in cluster 2", or the same with each cluster before its points. */
function sectionsInSentence(source: At, names: PointNames): Section[] | null {
  const parts = source.text.split(/((?:\b[Cc]luster|\b[Gg]roup|クラスター?|グループ) ?(?:\d+|[A-Z]\b))/);
  if (parts.length < 5 || parts.length > 2 * TYPED_LIMITS.clusters + 1) return null;
  const after =
    /\d(?:,| and|と) ?\d/.test(parts[0]) ||
    parts[0].match(/\b[A-Za-z]\d+|\b[A-Z]\b/g)?.some((word) => names.has(word));
  const lineAt = lineCounter(source);
  return parts.flatMap((name, i) => {
    if (i % 2 === 0) return [];
    const own = after ? i - 1 : i + 1;
    return { name, line: lineAt(parts.slice(0, own).join('').length), text: parts[own] };
  });
}

function membersOf(section: Section, { rows }: TypedPoints, names: PointNames): Member[] {
  const inside = { line: section.line, text: section.text.replace(/^\s*c?[([{](.*)[)\]}][^([{\d]*$/s, '$1') };
  const nested = /^\s*[([{][^)\]}]*[([{]/.test(section.text) || SEVERAL_BRACKETS.test(section.text);
  const oneDimension = rows[0].length === 1;
  const tuples = nested || !oneDimension ? bracketedEntries(section)?.entries : null;
  if (tuples) {
    const whole = tuples.filter(
      ({ cells }) => nested || (cells.length === rows[0].length && !/^\s*\{/.test(section.text)),
    );
    return whole.map(({ line, text, cells }) => ({ line, text, point: cells.map(numberOf) }));
  }
  const mentions = /\p{L}/u.test(inside.text.replace(AND, '')) ? names.mentions(inside) : [];
  if (mentions.length > 0 || !oneDimension) return mentions;
  return linesOf(inside).flatMap((at) =>
    cellsOf(at.text.replace(AND, ',').replace(/[\s,;.]+$/, ''), at)
      .filter(startsLikeNumber)
      .map((text) => ({ line: at.line, text, point: [numberOf(text)] })),
  );
}

function partitionOf(
  sections: Section[],
  groups: Member[][],
  { rows }: TypedPoints,
  names: PointNames,
): Partition {
  const labels = rows.map(() => -1);
  // Equal points are taken in turn.
  const equal = new Map<string, number[]>();
  for (const [row, point] of rows.entries()) equal.set(`${point}`, [...(equal.get(`${point}`) ?? []), row]);
  for (const [cluster, members] of groups.entries()) {
    if (members.length === 0)
      fail('typed-unfinished', {
        line: sections[cluster].line,
        text: sections[cluster].name ?? sections[cluster].text,
      });
    for (const member of members) {
      const at = { line: member.line, text: member.text };
      const candidates =
        'row' in member ? [member.row] : (equal.get(`${member.point}`) ?? fail('typed-unknown-point', at));
      labels[candidates.find((row) => labels[row] < 0) ?? fail('typed-grouped-twice', at)] = cluster;
    }
  }
  const left = labels.indexOf(-1);
  if (left >= 0) fail('typed-ungrouped', { text: `${names.all[left]} (${rows[left].join(', ')})` });
  return { labels, names: sections.map(({ name }) => name) };
}

/** A label for each point, in the points' order or after each one's name; null if the text is no such list. */
export function labelsIn(source: At, { rows }: TypedPoints, names: PointNames): Partition | null {
  const paired = pairedLabels(source, names);
  const list = source.text
    .replace(/^[^\n,]*[:=]/, '')
    .replace(/\b(?:c|np\.array|array)\(|[()[\]{}"']|\.\s*$/g, ' ')
    .trim();
  const oneList =
    !SEVERAL_BRACKETS.test(source.text) &&
    !/,[^,;]*;/.test(list) &&
    (!list.includes('\n') || !/\S[ \t,;]+\S/.test(list));
  const words = paired ?? (oneList ? list.split(/[,;\n]/.test(list) ? /\s*[,;\n][\s,]*/ : /\s+/) : []);
  const distinct = [...new Set(words)].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  if (
    distinct.length < 2 ||
    distinct.length === words.length ||
    (distinct.some(startsLikeNumber) && !distinct.every(startsLikeNumber)) ||
    distinct.some((word) => /^[-+]|\d\.\d|^$/.test(word))
  )
    return null;
  if (words.length !== rows.length) {
    // So many repeats are no list of centroids.
    const repeats =
      words.length > 3 && distinct.length * 2 <= words.length + 1 && words.length !== rows[0].length;
    return repeats ? fail('typed-label-count', { expected: rows.length, found: words.length }) : null;
  }
  return { labels: words.map((word) => distinct.indexOf(word)), names: distinct };
}

/** The labels of "A: 1, B: 2, …", or of a table of names and labels, in the order of the points. */
function pairedLabels(source: At, names: PointNames): string[] | null {
  const lines = linesOf(source);
  const [above = [], below = []] = lines.map(({ text }) => text.split(/[\s,|]+/).slice(-names.all.length));
  const onItsSide =
    lines.length === 2 && above.length === below.length && above.every((name) => names.has(name));
  const items =
    onItsSide && !names.numbered && !below.some((label) => names.has(label))
      ? above.map((name, i) => ({ line: source.line, text: `${name} ${below[i]}` }))
      : source.text.includes('\n')
        ? lines
        : source.text.split(/[,;]/).map((text) => ({ line: source.line, text }));
  const labels = new Map<number | undefined, string>();
  for (const [i, { line, text }] of items.entries()) {
    const words = text.split(/->|[\s:=,|→]+/).filter(Boolean);
    const length = words
      .slice(0, MOST_WORDS)
      .findLastIndex((_, length) => length > 0 && names.has(words.slice(0, length).join(' ')));
    const label = words.slice(length).join(' ').replace(/\.$/, '');
    if (length > 0 && !/^[-\d.]+ [-\d.]/.test(label))
      labels.set(names.rowOf({ line, text: words.slice(0, length).join(' ') }), label);
    else if (i > 0) return null;
  }
  return labels.size === names.all.length ? names.all.map((_, row) => labels.get(row) ?? '') : null;
}
