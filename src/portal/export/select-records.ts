import { ApiError } from '#shared/api-error.ts';
import type { Page } from '#shared/api/basics.ts';
import type { ExportRequest } from '#shared/api/exports.ts';
import { quoted } from '#shared/filter/write-filter.ts';
import { LIMITS } from '#shared/limits.ts';
import { slicesOf } from '#shared/slices.ts';
import { countOf, unique } from '#shared/words.ts';
import type { Fields } from '../store/records.ts';

/** Few enough that the longest ids stay within the limit on a filter's size. */
const IDS_PER_FILTER = 100;

/** One page of a collection, as the caller may see it. */
export type ListPage = (filter: string, start: number) => Promise<Page<Fields>>;

export async function selectRecords(list: ListPage, request: ExportRequest): Promise<Fields[]> {
  const { ids, filter = '', path } = request;
  const records = ids ? await byIds(list, unique(ids.map(String)), path) : await all(list, filter);
  if (records.length === 0) throw new ApiError('BadRequest', 'There is nothing to export.');
  return records;
}

async function byIds(list: ListPage, ids: string[], path: string): Promise<Fields[]> {
  assertWithinLimit(ids.length);
  const found = new Map<string, Fields>();
  for (const { items } of slicesOf(ids, IDS_PER_FILTER)) {
    const terms = items.map(quoted);
    const { data } = await list(`id:(${terms.join(' OR ')})`, 0);
    for (const record of data) found.set(String(record.id), record);
  }
  return ids.map((id) => {
    const record = found.get(id);
    if (!record) throw new ApiError('NotFound', `There is no record ${id} in ${path}.`);
    return record;
  });
}

async function all(list: ListPage, filter: string): Promise<Fields[]> {
  const { data: records, total } = await list(filter, 0);
  assertWithinLimit(total);
  for (let start = LIMITS.pageLength; start < total; start += LIMITS.pageLength) {
    records.push(...(await list(filter, start)).data);
  }
  return records;
}

function assertWithinLimit(count: number): void {
  if (count <= LIMITS.bulkItems) return;
  const limit = countOf(LIMITS.bulkItems, 'record');
  throw new ApiError('LimitExceeded', `The export is over the limit of ${limit}. Narrow the list.`);
}
