import { ProblemError } from '../../problem.ts';
import { readPasted } from '../../table/pasted.ts';
import { type Entries, numberOf, startsLikeNumber } from './cells.ts';
import { linesOf } from './lines.ts';
import { type At, attempt, fail, TYPED_LIMITS } from './mistakes.ts';

/**
 * The rows of a table with a header and marked cells, read as a file of it would be; null for any other text.
 * Cells that only spaces set apart are left to `lineEntries`, which knows that a name may hold some.
 */
export function tableEntries(source: At): Entries | null {
  const lines = linesOf(source, false).slice(0, 2 * TYPED_LIMITS.points);
  // R's and pandas' brackets, tuples and "A1: 2, 10" are notation, not cells.
  if (lines.slice(1).some(({ text }) => /[([{][^)\]}]*\d|[:=] *-?\d/.test(text))) return null;
  // So is a matrix that runs over several lines, whatever ends them.
  if (lines.some(({ text }) => /\[[^[\]]*$/.test(text))) return null;
  const table = attempt(() => readPasted(lines.map(({ text }) => text).join('\n')));
  if (table instanceof ProblemError || !table.header || table.rows.length < 2) return null;
  if (
    table.separator === 'space' ||
    table.separator === 'none' ||
    table.header.slice(1).some(startsLikeNumber)
  )
    return null;
  // A row with a slip in it must be blamed, not taken for the header.
  if (startsLikeNumber(table.header[0])) return null;
  const doubt = table.questions.find((question) => question.about === 'decimal');
  if (doubt?.text.includes(','))
    fail('typed-ambiguous-comma', { line: lines[doubt.line - 1].line, text: doubt.text });

  const rows = table.rows.filter(({ aside }) => aside !== 'summary');
  const used = new Set([table.headerLine, ...rows.map(({ line }) => line)]);
  // Markdown's outer bars leave an empty column on each side.
  const columns = [...table.header.keys()].filter(
    (d) => table.header?.[d] || rows.some(({ cells }) => cells[d]),
  );
  const dressed = (d: number): boolean =>
    rows.every(
      ({ cells, values }) =>
        (!Number.isNaN(values[d]) && /^\p{Sc}|\d[,.]\d{3}/u.test(cells[d])) || !/[^-\d.,]/.test(cells[d]),
    );
  const byTable = columns.filter(dressed);
  return {
    header: columns.map((d) => table.header?.[d].replace(/^\*\*(.*)\*\*$/, '$1') ?? ''),
    entries: rows.map(({ line, cells, values }) => ({
      ...lines[line - 1],
      name: null,
      cells: columns.map((d) =>
        byTable.includes(d) &&
        !Number.isNaN(values[d]) &&
        (cells[d].includes(',') || values[d] !== numberOf(cells[d]))
          ? `${values[d]}`
          : cells[d].replace(/^- +/, '-'),
      ),
    })),
    unused: lines.flatMap(({ text }, i) => (used.has(i + 1) ? [] : text)),
  };
}
