import { tableProblem } from '../problems.ts';
import type { Pauser } from '../source.ts';

/** The encodings on offer: each one's name for TextDecoder, and Python's. */
export const ENCODINGS: Record<string, string> = {
  Shift_JIS: 'cp932',
  'Windows-1252': 'cp1252',
  'UTF-16': 'utf-16-le',
  'UTF-16BE': 'utf-16-be',
  'EUC-JP': 'euc_jp',
  GB18030: 'gb18030',
  Big5: 'cp950',
  'EUC-KR': 'cp949',
  'Windows-1250': 'cp1250',
  'Windows-1251': 'cp1251',
  Macintosh: 'mac_roman',
};

export interface EncodingChoice {
  encoding: string;
  /** The affected text as it would read. */
  sample: string;
  readable: boolean;
}

const READ_BYTES = 1 << 22;
const PIECE_BYTES = 1 << 17;
const SAMPLE_LENGTH = 48;

export async function bytesOf(blob: Blob, from = 0, to = blob.size): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.slice(from, to).arrayBuffer());
  } catch {
    throw tableProblem('table-unreadable');
  }
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  for (let at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1))
    if (text[at + 1] !== '\n') count++;
  return count;
}

/** The whole text, in pieces that end with a whole line wherever they hold one. */
export async function decode(blob: Blob, encoding: string, job: Pauser): Promise<string[]> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const pieces: string[] = [];
  let rest = '';
  for (let from = 0; from < blob.size; from += READ_BYTES) {
    const bytes = await bytesOf(blob, from, from + READ_BYTES);
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      const end = from + at + PIECE_BYTES;
      let text: string;
      try {
        text = rest + decoder.decode(bytes.subarray(at, at + PIECE_BYTES), { stream: end < blob.size });
      } catch {
        throw await locateFault(blob, encoding, end);
      }
      // Latin letters in UTF-16 pass for UTF-8, with a NUL after each.
      if (from + at === 0 && /^(?:.?\0){4}/s.test(text))
        throw tableProblem('table-encoding', { encoding, line: 1, byte: 0 });
      const cut = end < blob.size ? wholeLines(text) : text.length;
      pieces.push(text.slice(0, cut));
      rest = text.slice(cut);
    }
    await job.pause(from / blob.size);
  }
  return pieces;
}

/** A CR at the very end waits for the next piece, which may start with its LF. */
function wholeLines(text: string): number {
  const lines = text.lastIndexOf('\n') + 1 || text.lastIndexOf('\r', text.length - 2) + 1;
  return lines || text.length - (text.endsWith('\r') ? 1 : 0);
}

/** Decodes again up to the piece that failed, and that piece byte by byte. */
async function locateFault(blob: Blob, encoding: string, end: number): Promise<Error> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const bytes = await bytesOf(blob, 0, end);
  let byte = end - PIECE_BYTES;
  let text = decoder.decode(bytes.subarray(0, byte), { stream: true });
  try {
    for (; byte < bytes.length; byte++)
      text += decoder.decode(bytes.subarray(byte, byte + 1), { stream: true });
  } catch {
    // `byte` is the first that cannot be.
  }
  return tableProblem('table-encoding', { encoding, line: countLineEnds(text) + 1, byte });
}

/** Where, from `first` on, the most bytes beyond ASCII come together: there the encodings differ most. */
function busiest(bytes: Uint8Array, first: number): number {
  const beyondAscii = (at: number): number =>
    bytes.subarray(at, at + SAMPLE_LENGTH / 2).filter((value) => value > 0x7f).length;
  const starts = [...bytes.keys()].filter((at) => at > first && bytes[at] > 0x7f && bytes[at - 1] < 0x30);
  return starts.reduce((best, at) => (beyondAscii(at) > 2 * beyondAscii(best) ? at : best), first);
}

/** How the text around a byte that did not decode reads in each encoding, the readable ones first. */
export async function encodingChoices(blob: Blob, byte: number): Promise<EncodingChoice[]> {
  const from = Math.max(0, byte - 4096) & ~1;
  const bytes = await bytesOf(blob, from, byte + 4096);
  const shown = busiest(bytes, byte - from);
  // No encoding on offer but UTF-16 uses a byte below "0" within a character, so one starts after any such byte.
  const start = bytes.subarray(0, Math.max(0, shown - 12)).findLastIndex((value) => value < 0x30) + 1;
  const line = bytes.subarray(0, shown).findLastIndex((value) => value === 10 || value === 13) + 1;
  const wide = bytes.filter((value) => value === 0).length > bytes.length / 16;
  const choices = Object.keys(ENCODINGS).map((encoding) => {
    const utf16 = encoding.startsWith('UTF-16');
    const part = bytes.subarray(Math.max(start, line) & (utf16 ? ~1 : ~0));
    const text = new TextDecoder(encoding).decode(part, { stream: from + bytes.length < blob.size });
    const readable = utf16 === wide && !text.includes('\ufffd') && !(utf16 && !/[\d\r\n]/.test(text));
    return {
      encoding,
      sample: text
        .trimStart()
        .split(/[\r\n]/, 1)[0]
        .slice(0, SAMPLE_LENGTH),
      readable,
    };
  });
  return choices.sort((a, b) => Number(b.readable) - Number(a.readable));
}
