import { fetched } from '../../problem.ts';
import { tableProblem } from '../problems.ts';
import { type Pauser, TABLE_LIMITS } from '../source.ts';
import { bytesOf, decode } from './decode.ts';
import type { Sheet } from './sheets.ts';

/** What a file holds. It depends on no option but the encoding, so other options do not read the file again. */
export type Contents = { pieces: string[] } | { sheets: Sheet[] };

const ZIP = /^504b0304/;
/** An .xls file, or an .xlsx with a password. */
const COMPOUND_FILE = /^d0cf11e0/;
/** PDF, PNG, JPEG, GIF, gzip, Parquet, SQLite. */
const OTHER_BINARY = /^(?:255044462d|89504e47|ffd8ff|474946383[79]61|1f8b08|5041523115|53514c69746520666f)/;

export async function openFile(blob: Blob, encoding: string | undefined, job: Pauser): Promise<Contents> {
  if (blob.size > TABLE_LIMITS.megabytes * 1e6)
    throw tableProblem('table-too-large', { limit: TABLE_LIMITS.megabytes });
  const signature = Array.from(await bytesOf(blob, 0, 10), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
  if (COMPOUND_FILE.test(signature)) throw tableProblem('table-old-workbook');
  if (OTHER_BINARY.test(signature)) throw tableProblem('table-not-text');
  if (ZIP.test(signature)) {
    const { readSheets } = await fetched(import('./workbook.ts'));
    return { sheets: await readSheets(await bytesOf(blob), job) };
  }
  const pieces = await decode(blob, encoding ?? 'UTF-8', job);
  if (pieces.length === 0) throw tableProblem('table-empty');
  if (/^\s*(?:\{\s*"|\[\s*[[{])/.test(pieces[0])) throw tableProblem('table-json');
  return { pieces };
}
