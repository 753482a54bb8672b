import { ApiError } from '#shared/api-error.ts';
import { listQuerySchema, type ListQuery, type Page } from '#shared/api/basics.ts';
import { ipSchema, type Ip } from '#shared/api/ips.ts';
import { refang } from '#shared/refang.ts';
import { quoted } from '#shared/filter/write-filter.ts';
import { addressOf, addressOrder } from '#shared/indicators/addresses.ts';
import type { Collection } from '../../collections/collection.ts';
import { SUBJECTS } from '../../collections/tickets.ts';
import { countByField, parseAggregations } from '../query/aggregations.ts';
import { compileCondition } from '../query/compile-condition.ts';
import { cappedCount } from '../query/list-records.ts';
import { conditionOf } from '../query/record-filter.ts';
import { parseSort, sortSql } from '../query/sorting.ts';
import type { Table } from '../query/table.ts';
import type { Stores } from '../signals/signal-store.ts';
import { joinSql, listOf, sql, trusted } from '../sql.ts';
import { gatherIps } from './gather-ips.ts';
import { withIpTerms, type IpCondition } from './ip-filter.ts';

/** Addresses are not stored. Like signals they have no row in `records`, and so no links. */
const IPS: Collection = {
  name: 'signals',
  path: 'ips',
  permission: 'everyone',
  schema: ipSchema,
  searchable: [],
  relations: {},
  defaultSort: '-published_at,ip',
};

/** An address has the industries and locations of the records that hold it. */
const FILTERED_IPS: Collection = {
  ...IPS,
  relations: { industries: SUBJECTS.industries, locations: SUBJECTS.locations },
};

const GATHERED: Table = {
  rowId: trusted('r.id'),
  textIndex: trusted('records_text'),
  columns: { id: 'r.id' },
  orderings: { id: 'r.place', ip: 'r.place', title: 'r.place' },
};

/** Gathers the addresses from their records, then filters, sorts and counts them as any list. */
export async function listIps(stores: Stores, query: ListQuery): Promise<Page<Ip>> {
  const { db, principal } = stores;
  const { resource_id: onlyId } = query;
  const filters = [query.filter, onlyId === undefined ? '' : `id:${quoted(onlyId)}`];
  const condition: IpCondition = {
    kind: 'and',
    of: filters.map((filter) => withIpTerms(conditionOf(principal, FILTERED_IPS, filter))),
  };
  const order = parseSort(IPS, query.sort).map((key) => sortSql(GATHERED, key));
  const aggregations = parseAggregations(principal, IPS, query.agg);

  const { ips, addressesFor } = await gatherIps(stores, condition);
  const documents = JSON.stringify(ips.map((ip) => ({ ...ip, place: addressOrder(ip.ip) })));
  const from = sql`(
    SELECT value AS data, value ->> 'id' AS id, value ->> 'place' AS place
    FROM json_each(${documents})) r`;
  const where = compileCondition(
    GATHERED,
    condition,
    (term) => sql`r.id IN ${listOf(addressesFor(term))}`,
  );
  const selection = { table: GATHERED, from, where };
  const rows = db.all<{ data: string }>(sql`
    SELECT r.data FROM ${from} WHERE ${where}
    ORDER BY ${joinSql([...order, sql`r.place`], ', ')} LIMIT ${query.length} OFFSET ${query.start}`);
  const buckets = aggregations.flatMap((each) =>
    'field' in each ? [[each.name, countByField(db, selection, each)]] : [],
  );
  return {
    data: rows.map(({ data }) => ipSchema.parse(JSON.parse(data))),
    total: cappedCount(db, selection),
    aggregations: Object.fromEntries(buckets),
  };
}

/** Any address is answered, whether or not a record holds it. */
export async function showIp(stores: Stores, id: string): Promise<Ip> {
  const address = addressOf(refang(id));
  const query = listQuerySchema.parse({ resource_id: address?.value });
  const ip = address && (await listIps(stores, query)).data[0];
  if (!ip) throw new ApiError('NotFound', `"${id}" is not an IP address.`);
  return ip;
}
