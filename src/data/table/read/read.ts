import { type Pausable, type Pauser, withPauses } from '../../pauses.ts';
import { isArff, openArff } from '../file/arff.ts';
import { delimitedGrid } from '../file/delimited.ts';
import { type Grid, headOf, type NumberedRecord } from '../file/grid.ts';
import type { Contents } from '../file/open.ts';
import { guessSeparator } from '../file/separator.ts';
import { sheetGrid, sheetNamed } from '../file/sheets.ts';
import { tableProblem } from '../problems.ts';
import { type ReadOptions, TABLE_LIMITS } from '../source.ts';
import { type Column, type Question, rowAt, type Table } from '../table.ts';
import { findAsides } from './asides.ts';
import { isTable } from './body.ts';
import type { ColumnCells } from './cells.ts';
import { startsWithHash } from './comments.ts';
import { decimalMarks } from './decimals.ts';
import { classify, withUnnamedId } from './kinds.ts';
import { findLayout, uniqueNames, withoutComments } from './layout.ts';
import { scan } from './scan.ts';
import { markMissing } from './sentinels.ts';

const HEAD_RECORDS = 120;

/** A file as cells under names, before anything is known about what the cells mean. */
export type Outline = Pick<Table, 'grid' | 'separator' | 'sheet' | 'layout' | 'head' | 'questions'>;

/** Makes sense of a file's contents. Throws a ProblemError if they are not a table. */
export async function readTable(contents: Contents, options: ReadOptions, job: Pauser): Promise<Table> {
  const outline = outlineOf(contents, options);
  const { head, separator, layout } = outline;
  const guessed = separator !== null && options.separator === undefined && options.headerLine === undefined;
  const marked = separator !== 'space' && separator !== 'none';
  const records = withoutComments(head, separator);
  const namesAlone = marked && head.length === 1 && layout.header;
  if (guessed && !namesAlone && !isTable(records, marked)) throw tableProblem('table-not-a-table');
  return withPauses(readRows(outline, options), job);
}

export function outlineOf(contents: Contents, options: ReadOptions): Outline {
  const firstRecords = (grid: Grid): NumberedRecord[] => {
    const head = headOf(grid, HEAD_RECORDS, startsWithHash);
    if (head.some(({ cells }) => cells.length > TABLE_LIMITS.columns))
      throw tableProblem('table-too-many-columns', { limit: TABLE_LIMITS.columns });
    return head;
  };
  const laidOut = (
    grid: Grid,
    origin: Pick<Outline, 'separator' | 'sheet'>,
    questions: Question[],
  ): Outline => {
    const head = firstRecords(grid);
    const layout = findLayout(head, grid, origin.separator, options.headerLine);
    const { doubt } = layout;
    if (doubt)
      questions.push({ about: 'header', line: doubt.line, text: doubt.cells.slice(0, 6).join(', ') });
    return { ...origin, grid, head, layout, questions };
  };

  if ('sheets' in contents) {
    const sheet = sheetNamed(contents, options.sheet);
    return laidOut(sheetGrid(sheet), { separator: null, sheet: sheet.name }, []);
  }
  const opening = contents.pieces.slice(0, 2).join('');
  if (isArff(opening)) {
    const { grid, layout } = openArff(contents.pieces);
    return { grid, layout, head: firstRecords(grid), separator: null, sheet: null, questions: [] };
  }
  const { separator, doubt } = options.separator ? { separator: options.separator } : guessSeparator(opening);
  const questions: Question[] = doubt ? [{ about: 'separator', text: doubt, separator }] : [];
  return laidOut(delimitedGrid(contents.pieces, separator), { separator, sheet: null }, questions);
}

export function* readRows(outline: Outline, options: ReadOptions): Pausable<Table> {
  const { grid, layout, separator } = outline;
  const marker = options.missing?.trim();
  const scanned = yield* scan(grid, layout, separator, marker);
  const { cells, blocks, records, short, comments } = scanned;
  const questions = [...outline.questions];

  const chosenMark = grid.format === 'arff' ? 'point' : options.decimal;
  const { decimal, marks, doubtful } = decimalMarks(cells, separator, chosenMark);
  const example = cells[doubtful[0]]?.ambiguous;
  if (example) {
    const { line } = rowAt(scanned, example.row);
    questions.push({ about: 'decimal', text: example.text, line, columns: doubtful });
  }
  for (const [column, one] of cells.entries()) {
    one.settle(records.length, marks[column]);
    yield;
  }

  const asides = findAsides(cells, scanned, (row) => rowAt(scanned, row).cells.map(String));
  const ownValues = ({ values }: ColumnCells): Float64Array => {
    const own = asides.length > 0 ? values.slice() : values;
    for (const { row } of asides) own[row] = Number.NaN;
    return own;
  };
  const missing = yield* markMissing(cells, ownValues, options);
  questions.push(...missing.questions);

  const names = uniqueNames(layout.headings);
  const columns: Column[] = [];
  for (const [column, one] of cells.entries()) {
    const { values, forms, decorated, times, percent } = one;
    const heading = layout.header ? layout.headings[column] : null;
    const facts = classify(one, ownValues(one), asides, heading, column === 0);
    columns.push({
      ...{ ...facts, values, forms, decorated, times, percent },
      kind: facts.kind === 'empty' ? 'empty' : (layout.declared?.[column] ?? facts.kind),
      name: names[column],
      decimal: marks[column],
      markers: missing.markers[column],
    });
    yield;
  }
  return {
    ...outline,
    blocks,
    records,
    short,
    comments,
    decimal,
    marker,
    asides,
    questions,
    columns: withUnnamedId(columns),
  };
}
