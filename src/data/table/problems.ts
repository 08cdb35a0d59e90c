import { type None, ProblemError } from '../problem.ts';

/** Why a table cannot be used: each code with its parameters. */
export interface TableProblems {
  'table-empty': None;
  'table-no-rows': { line: number };
  'table-unreadable': None;
  'table-not-text': None;
  'table-json': None;
  'table-old-workbook': None;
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
}

export function tableProblem<Code extends keyof TableProblems>(
  code: Code,
  ...params: TableProblems[Code] extends None ? [] : [TableProblems[Code]]
): ProblemError {
  return new ProblemError<keyof TableProblems>(code, params[0] as never);
}
