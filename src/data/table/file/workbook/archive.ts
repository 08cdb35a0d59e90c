import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { tableProblem } from '../../problems.ts';
import { TABLE_LIMITS } from '../../source.ts';

/** The parts of an .xlsx or .ods file, by their paths. */
export type Parts = Record<string, Uint8Array>;

/** Pictures and the like hold no cells. */
const NEEDED = /\.(?:xml|rels|bin)$|^mimetype$/i;
/** A cell or a row that has a place and a format, and nothing in it. */
const EMPTY_CELL = /<c r="\w+"[^<>]*(?:\/>|><\/c>)/g;
const EMPTY_ROW = /<row r="\d+"[^<>]*(?:\/>|><\/row>)/g;
/** Conditions within an .ods number format, which the library complains of on the console and then passes over. */
const FORMAT_CONDITION = /<style:map style:condition="(?!value\(\)&gt;=0")[^<>]*>/g;

/** Refuses an archive that is no workbook, or is past the limit, before anything is unpacked. */
export function unpack(bytes: Uint8Array): Parts {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name);
      if (NEEDED.test(name)) size += originalSize;
      return false;
    },
  });
  if (!names.some((name) => /^(?:xl\/|content\.xml$)/i.test(name)))
    throw tableProblem(names.includes('[Content_Types].xml') ? 'table-not-a-table' : 'table-archive');
  if (size > TABLE_LIMITS.unpackedMegabytes * 1e6)
    throw tableProblem('table-workbook-too-large', { limit: TABLE_LIMITS.unpackedMegabytes });
  return unzipSync(bytes, { filter: ({ name }) => NEEDED.test(name) });
}

function without(part: Uint8Array, ...patterns: RegExp[]): Uint8Array {
  const xml = strFromU8(part);
  const rest = patterns.reduce((text, pattern) => text.replace(pattern, ''), xml);
  return rest.length < xml.length ? strToU8(rest) : part;
}

/** The archive without compression and without empty cells, each of which costs the library as much as a full one. */
export function trimmed(parts: Parts): Uint8Array {
  const entries = Object.entries(parts).map(([path, part]) => {
    if (/^xl\/worksheets\/[^/]+\.xml$/.test(path)) return [path, without(part, EMPTY_CELL, EMPTY_ROW)];
    return [path, /^(?:content|styles)\.xml$/.test(path) ? without(part, FORMAT_CONDITION) : part];
  });
  return zipSync(Object.fromEntries(entries), { level: 0 });
}
