import type { RawData } from '../../data/dataset.ts';
import type { TableSource } from '../../data/table/source.ts';
import type { Job } from '../job.ts';

export async function loadTablePoints(_source: TableSource, _job: Job): Promise<RawData> {
  throw new Error('no table');
}
