import type { TableProblems } from '../../data/table/problems.ts';
import { formatCount as n } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import type { Wordings } from '../../ui/problem-text.ts';

export const tableProblems = defineText<Wordings<TableProblems>>(
  {
    'table-empty': () => 'There is nothing in this file or sheet.',
    'table-no-rows': (p) => `There are no rows below the column names in line ${n(p.line)}.`,
    'table-unreadable': () =>
      'The file could not be read. It may be a folder, or have changed since it was chosen. Choose it again.',
    'table-not-text': () => 'This file is not a table. Use CSV, TSV, space-separated text or .xlsx.',
    'table-json': () => 'This is JSON, not a table. Save it as CSV first.',
    'table-old-workbook': () =>
      'This is an old .xls workbook, or one with a password. Save it as .xlsx without a password, or as CSV.',
    'table-broken-workbook': () =>
      'This file is damaged, or is an archive other than .xlsx (such as .ods or .zip). Save the table as .xlsx or CSV.',
    'table-encoding': (p) =>
      `This file is not ${p.encoding}: line ${n(p.line)} cannot be read that way. Choose the encoding in which its text reads right.`,
    'table-quote': (p) =>
      `A quotation mark in line ${n(p.line)} is not closed where its cell ends, so the cells after it cannot be told apart.`,
    'table-long-line': (p) => `Line ${n(p.line)} is millions of characters long, so this is not a table.`,
    'table-ragged': (p) =>
      `Line ${n(p.line)} has ${n(p.found)} cells where the table has ${n(p.expected)} columns, so its values cannot be placed. Correct that line, or choose another separator or header line.`,
    'table-no-such-line': (p) => `Line ${n(p.line)} is blank or too far down to be the header.`,
    'table-too-large': (p) => `This file is larger than the limit of ${n(p.limit)} MB.`,
    'table-workbook-too-large': (p) =>
      `Unpacked, this workbook is larger than the limit of ${n(p.limit)} MB. Save the sheet as CSV, which is far smaller.`,
    'table-too-many-rows': (p) => `This table has more than the limit of ${n(p.limit)} rows.`,
    'table-too-many-columns': (p) => `This table has more than the limit of ${n(p.limit)} columns.`,
    'table-too-many-cells': (p) =>
      `This table spans more than the limit of ${n(p.limit)} cells. In a workbook, look for a stray cell far from the rest.`,
    'table-no-columns': () =>
      'No column of numbers is chosen. Tick one below, or check how the file was read.',
    'table-no-complete-rows': () =>
      'No row has a number in every chosen column. Untick the columns with gaps.',
    'table-no-clusters': () => 'There are no clusters yet. Lower k, or place some centroids.',
  },
  {
    'table-empty': () => 'このファイル（シート）は空です。',
    'table-no-rows': (p) => `${n(p.line)} 行目の列名の下にデータがありません。`,
    'table-unreadable': () =>
      'ファイルを読み込めませんでした。フォルダーであるか、選択後に変更された可能性があります。もう一度選んでください。',
    'table-not-text': () =>
      'このファイルは表ではありません。CSV、TSV、空白区切りのテキスト、.xlsx が使えます。',
    'table-json': () => 'これは表ではなく JSON です。CSV に変換してから開いてください。',
    'table-old-workbook': () =>
      '古い .xls 形式か、パスワード付きのブックです。パスワードなしの .xlsx か CSV で保存し直してください。',
    'table-broken-workbook': () =>
      'ファイルが壊れているか、.xlsx 以外の形式（.ods や .zip など）です。.xlsx か CSV で保存し直してください。',
    'table-encoding': (p) =>
      `このファイルの文字コードは ${p.encoding} ではありません（${n(p.line)} 行目が読めません）。正しく読めているものを選んでください。`,
    'table-quote': (p) =>
      `${n(p.line)} 行目の引用符がセルの終わりで閉じていないため、以降のセルを区切れません。`,
    'table-long-line': (p) => `${n(p.line)} 行目が数百万文字あり、表として読めません。`,
    'table-ragged': (p) =>
      `表は ${n(p.expected)} 列ですが、${n(p.line)} 行目にはセルが ${n(p.found)} 個あり、どの列の値か決められません。その行を直すか、区切り文字や見出し行を変えてください。`,
    'table-no-such-line': (p) => `${n(p.line)} 行目は空行か下すぎるため、見出し行にできません。`,
    'table-too-large': (p) => `ファイルの大きさが上限の ${n(p.limit)} MB を超えています。`,
    'table-workbook-too-large': (p) =>
      `ブックの展開後の大きさが上限の ${n(p.limit)} MB を超えています。シートを CSV で保存すると、ずっと小さくなります。`,
    'table-too-many-rows': (p) => `行数が上限の ${n(p.limit)} 行を超えています。`,
    'table-too-many-columns': (p) => `列数が上限の ${n(p.limit)} 列を超えています。`,
    'table-too-many-cells': (p) =>
      `セル数が上限の ${n(p.limit)} 個を超えています。ブックの場合は、表から遠く離れたセルがないか確認してください。`,
    'table-no-columns': () => '数値の列が選ばれていません。下で列を選ぶか、読み込み方を確認してください。',
    'table-no-complete-rows': () =>
      '選んだ列すべてに数値がある行がありません。欠損の多い列を外してください。',
    'table-no-clusters': () => 'まだクラスタがありません。k を小さくするか、重心を置いてください。',
  },
);
