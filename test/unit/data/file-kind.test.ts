import { utils, write } from '@e965/xlsx';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { fileKind } from '../../../src/data/file-kind.ts';

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const noise = Uint8Array.from({ length: 20_000 }, (_, i) => Math.sin(i) * 1e6);
const rows = Array.from({ length: 2000 }, (_, i) => [Math.sin(i), i]);
const workbook = (bookType) => write(utils.book_new(utils.aoa_to_sheet(rows)), { type: 'buffer', bookType });

test.each([
  ['CSV', 'text', 'a,b\n1,2'],
  ['an empty file', 'text', ''],
  ['CSV that starts like a bitmap', 'text', 'BMI,age\n22.5,31\n27.1,45'],
  ['CSV that starts like a program', 'text', 'MZ,intensity\n101.2,31'],
  ['CSV that starts like a song', 'text', 'ID3,x\n1,2'],
  ['CSV with names in angle brackets', 'text', '<TICKER>,<OPEN>\nA,2'],
  ['CSV with a stray NUL', 'text', 'a,b\nx\0,2\ny,3'],
  ['Shift_JIS', 'text', bytes([0x93, 0x8c, 0x8b, 0x9e], ',3\n')],
  ['UTF-16', 'text', Buffer.from('\ufeff東京\tb\r\n1\t2', 'utf16le')],
  ['UTF-16BE without a mark', 'text', Buffer.from('a,b\n1,2', 'utf16le').swap16()],
  ['.xlsx', 'workbook', workbook('xlsx')],
  ['.xls', 'workbook', workbook('xls')],
  ['.ods', 'workbook', workbook('ods')],
  ['a workbook that is cut short', 'workbook', workbook('xlsx').subarray(0, 200)],
  ['saved work', 'work', bytes('K-Means Live saved work, version 1\n', noise)],
  ['SVG', 'image', '<?xml version="1.0"?>\n<!-- a logo -->\n<svg width="5"/>'],
  ['PNG', 'image', PNG.sync.write(new PNG({ width: 2, height: 2 }))],
  ['JPEG', 'image', bytes([0xff, 0xd8, 0xff, 0xe0, 0, 16], 'JFIF', noise)],
  ['JSON', 'json', '[{"a": 1}]'],
  ['a sound', 'other', bytes('RIFF', [36, 0, 0, 0], 'WAVEfmt ', noise)],
  ['Stata 13', 'other', '<stata_dta><header><release>117</release>'],
  ['Stata 12', 'other', bytes([114, 2, 1, 0, 3, 0], new Uint8Array(200))],
  ['HTML', 'other', '\n<!DOCTYPE html>\n<p>1,2</p>'],
  ['a fragment of HTML', 'other', '<table border="1">\n<tr><td>1,2'],
  ['PDF', 'other', '%PDF-1.7\n1 0 obj'],
  ['noise', 'other', noise],
])('%s is %s', async (_, kind, content) => {
  expect(await fileKind(bytes(content))).toBe(kind);
});
