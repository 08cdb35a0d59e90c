import { fileKind } from '../../file-kind.ts';
import { type Pauser, withPauses } from '../../pauses.ts';
import { fetched } from '../../problem.ts';
import { tableProblem } from '../problems.ts';
import { TABLE_LIMITS } from '../source.ts';
import { decode } from './decode.ts';
import type { Workbook } from './sheets.ts';

/** What a file holds. It depends on no option but the encoding, so other options do not read the file again. */
export type Contents = { pieces: string[] } | Workbook;

export async function openFile(
  bytes: Uint8Array,
  encoding: string | undefined,
  job: Pauser,
): Promise<Contents> {
  if (bytes.length > TABLE_LIMITS.megabytes * 1e6)
    throw tableProblem('table-too-large', { limit: TABLE_LIMITS.megabytes });
  switch (await fileKind(bytes)) {
    case 'text':
      return { pieces: await decode(bytes, encoding ?? 'UTF-8', job) };
    case 'workbook':
      return withPauses((await fetched(import('./workbook/read.ts'))).readWorkbook(bytes), job);
    case 'json':
      throw tableProblem('table-json');
    default:
      throw tableProblem('table-not-a-table');
  }
}
