import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Pausable } from '../../../pauses.ts';
import { tableProblem } from '../../problems.ts';
import { TABLE_LIMITS } from '../../source.ts';
import { liftPlainCells, type PlainCells, sheetPaths } from './plain-cells.ts';

/** The parts of an .xlsx or .ods file, by their paths. */
export type Parts = Record<string, Uint8Array>;

/** Pictures and the like hold no cells. */
const NEEDED = /\.(?:xml|rels|bin)$|^mimetype$/i;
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

/** The archive as the library gets it, without compression, and the cells that were lifted out of its sheets. */
export function* repack(parts: Parts): Pausable<{ archive: Uint8Array; lifted: Map<string, PlainCells> }> {
  const packed = { ...parts };
  const lifted = new Map<string, PlainCells>();
  for (const [id, path] of sheetPaths(parts['xl/_rels/workbook.xml.rels'])) {
    const { rest, cells } = yield* liftPlainCells(parts[path]);
    packed[path] = rest;
    lifted.set(id, cells);
  }
  for (const path of ['content.xml', 'styles.xml'].filter((path) => parts[path]))
    packed[path] = strToU8(strFromU8(parts[path]).replace(FORMAT_CONDITION, ''));
  return { archive: zipSync(packed, { level: 0 }), lifted };
}
