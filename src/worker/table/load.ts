import type { RawData } from '../../data/dataset.ts';
import type { TableSource } from '../../data/table/source.ts';
import type { Job } from '../job.ts';

/** The chosen columns of a table. The reader is fetched on first use. */
export async function loadTablePoints(source: TableSource, job: Job): Promise<RawData> {
  const { tablePoints } = await import('./tables.ts');
  return tablePoints(source, job);
}
