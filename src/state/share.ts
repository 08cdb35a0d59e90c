import { ProblemError } from '../data/problem.ts';
import { call } from '../worker/client.ts';
import { linkSettings } from './address.ts';
import { writeSharedLink } from './link.ts';
import { dataSpec } from './request.ts';
import type { Settings } from './settings.ts';

/** Browsers show and copy no more of an address than about this many characters. */
const LONGEST_LINK = 32_000;

/** Once the user has `agreed`, an imported table goes into a link: its clustered columns, and nothing else. */
async function withRows(link: Settings, agreed: boolean): Promise<Settings> {
  if (!agreed || link.data !== 'file' || !dataSpec.value) return link;
  // A value takes at least a digit and a separator.
  const table = await call('clusteredRows', { data: dataSpec.value, mostValues: LONGEST_LINK / 2 });
  if (!table) throw new ProblemError('linkTooLong', { limit: LONGEST_LINK });
  return { ...link, data: 'shared', points: table.rows, columns: table.columns, table: null };
}

/** The address that restores what is on screen, as a page and as an embedded one. */
export async function sharedAddresses(agreed: boolean): Promise<{ page: string; embedded: string }> {
  const link = await withRows(linkSettings(), agreed);
  const address = (embed: boolean): string =>
    new URL(writeSharedLink({ ...link, embed }), location.href).href;
  const page = address(false);
  if (page.length > LONGEST_LINK) throw new ProblemError('linkTooLong', { limit: LONGEST_LINK });
  return { page, embedded: address(true) };
}
