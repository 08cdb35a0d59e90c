import Papa from 'papaparse';
import { tableProblem } from '../problems.ts';
import { SEPARATORS, type Separator, TABLE_LIMITS } from '../source.ts';
import { countLineEnds, LONGEST_RECORD } from './decode.ts';
import type { Block, Cells, Grid } from './grid.ts';
import { lineOf } from './grid.ts';

const QUOTED = '"[^"]*(?:""[^"]*)*(?:"|$)';

/** Gives Papa Parse what it expects: one kind of line end, no space before a quote, single separators. */
function tidy(text: string, separator: Separator): string {
  if (separator === 'space') {
    const lines = text.includes('"') ? text.split(new RegExp(`(?<=^|\\s)(${QUOTED})`)) : [text];
    const squeeze = (part: string) => part.replace(/[ \t\u3000]+/g, ' ').replace(/ ?(?:\r\n?|\n) ?/g, '\n');
    return lines
      .map((part, i) => (i % 2 ? part : squeeze(part)))
      .join('')
      .replace(/^ | $/g, '');
  }
  if (separator === 'tabs') return tidy(text, 'tab').replace(/^\t+|\t+$|(?<=\t)\t+/gm, '');
  if (!text.includes('"')) return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  if (!text.includes('\r') && !text.includes(' "')) return text;
  const quotedOrLineEnd = new RegExp(`(?<=^|[${SEPARATORS[separator]}\\r\\n]) *(${QUOTED})|\\r\\n?`, 'g');
  return text.replace(quotedOrLineEnd, (_, quoted) => quoted ?? '\n');
}

function parse(text: string, separator: Separator, last: boolean): Papa.ParseResult<string[]> {
  return new Papa.Parser({ delimiter: SEPARATORS[separator], newline: '\n' }).parse(text, 0, !last);
}

/** The records of some text, broken quotes and all, for trying a separator. */
export function sampleRecords(text: string, separator: Separator): string[][] {
  return parse(tidy(text, separator), separator, true).data;
}

function height(record: Cells): number {
  return record.reduce<number>((lines, cell) => lines + countLineEnds(`${cell}`), 1);
}

/** Holds the text as it came, which is kept anyway, and not a tidied copy. */
function textBlock(
  text: string,
  separator: Separator,
  last: boolean,
  place: Pick<Block, 'firstRecord' | 'firstLine'>,
): Block {
  return { ...place, height, records: () => parse(tidy(text, separator), separator, last).data };
}

/** A comment above the table can hold a lone quotation mark, which must not open a cell. */
function withPlainComments(opening: string): string {
  const comments = /^(?:#.*(?:\r\n?|\n)+)*/.exec(opening)?.[0] ?? '';
  const balanced = (line: string): string => (line.split('"').length % 2 ? line : line.replaceAll('"', '”'));
  return comments.replace(/.+/g, balanced) + opening.slice(comments.length);
}

export function delimitedGrid([opening = '', ...later]: string[], separator: Separator): Grid {
  const pieces = [withPlainComments(opening), ...later];
  const lineCount = pieces.reduce((lines, piece) => lines + countLineEnds(piece), 1);
  if (lineCount > TABLE_LIMITS.rows) refuseTooManyRows(pieces);
  return {
    format: 'delimited',
    mostRows: lineCount,
    pieces,
    *blocks() {
      let [firstRecord, firstLine, rest] = [0, 1, ''];
      for (const [i, piece] of pieces.entries()) {
        const last = i === pieces.length - 1;
        const whole = rest + piece;
        const text = tidy(whole, separator);
        const { data, errors, meta } = parse(text, separator, last);
        const block = textBlock(whole, separator, last, { firstRecord, firstLine });
        if (errors.length > 0)
          throw tableProblem('table-quote', { line: lineOf(block, data, errors[0].row ?? 0) });
        yield [block, data];
        rest = text.slice(meta.cursor);
        firstRecord += data.length;
        firstLine += countLineEnds(text) - countLineEnds(rest);
        if (rest.length > LONGEST_RECORD) throw tableProblem('table-quote', { line: firstLine });
      }
    },
  };
}

/** Counting lines is far quicker than reading them. The margin leaves titles and close calls to the real pass. */
function refuseTooManyRows(pieces: string[]): void {
  let rows = 0;
  for (const piece of pieces) {
    rows += piece.replace(/"[^"]+"/g, 'q').match(/[^\s,;|"][^\r\n]*/g)?.length ?? 0;
    if (rows > TABLE_LIMITS.rows * 1.001)
      throw tableProblem('table-too-many-rows', { limit: TABLE_LIMITS.rows });
  }
}
