import { type None, ProblemError } from '../problem.ts';

/** Why a table cannot be used: each code with its parameters. */
export interface TableProblems {
  'table-empty': None;
  'table-no-rows': { line: number };
  'table-not-a-table': None;
  'table-archive': None;
  'table-json': None;
  'table-password': None;
  'table-broken-workbook': None;
  'table-encoding': { encoding: string; line: number; byte: number };
  'table-quote': { line: number };
  'table-long-line': { line: number };
  'table-ragged': { line: number; expected: number; found: number };
  'table-no-such-line': { line: number };
  'table-too-large': { limit: number };
  'table-workbook-too-large': { limit: number };
  'table-too-many-rows': { limit: number };
  'table-too-many-columns': { limit: number };
  'table-too-many-cells': { limit: number };
  'table-no-columns': None;
  'table-no-complete-rows': None;
  'table-no-clusters': None;
  'several-files': { name: string; others: number };
  'table-too-many-categories': { column: string; limit: number };
  'table-no-log': { column: string };
  'table-too-large-for-excel': { limit: number };
  'table-long-cell': { line: number; limit: number };
  'table-missing-columns': { columns: string; count: number };
}

export function tableProblem<Code extends keyof TableProblems>(
  code: Code,
  ...params: TableProblems[Code] extends None ? [] : [TableProblems[Code]]
): ProblemError {
  return new ProblemError<keyof TableProblems>(code, params[0] as never);
}
