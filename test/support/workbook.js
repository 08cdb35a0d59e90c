import { utils, write } from '@e965/xlsx';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

/** A workbook. `sheets` maps each name to rows of numbers, strings, dates, nulls and the library's own cells. */
export function workbookOf(sheets, bookType = 'xlsx') {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows, { dense: true, UTC: true }), name);
  return new Uint8Array(write(book, { type: 'array', bookType, bookSST: true, compression: true }));
}

/** The same archive with some of its parts rewritten: `changes` maps a part's path to a function of its text. */
export function rewritten(archive, changes) {
  const parts = unzipSync(archive);
  for (const [path, change] of Object.entries(changes))
    parts[path] = strToU8(change(strFromU8(parts[path] ?? new Uint8Array())));
  return zipSync(parts, { level: 1 });
}
