import { Database } from '#portal/store/database.ts';
import { sql } from '#portal/store/sql.ts';
import { labelledBrands, phishingHosts, popularHosts } from '../support/labelled-hosts.ts';
import { HELD_OUT_MONTH, TUNING_MONTH } from '../support/labelled-hosts.ts';
import { TestPortal } from '../support/test-portal.ts';

const SIGNALS = 1_000_000;

/** Copies the one stored signal for each host. They skip the text index, which no rule here reads. */
async function copySignal(db: Database, hosts: string[]) {
  await db.write(() => {
    db.run(sql`
      INSERT INTO signals (row_id, id, owner, sequence, source_date, digest, entities, data, original)
      SELECT s.row_id + 10 + key, 'copy' || key, owner, sequence + 10 + key, source_date, digest, entities,
        json_set(data, '$.id', 'copy' || key, '$.title', value, '$.attributes.hostname[0]', value), json_quote(value)
      FROM (SELECT * FROM signals LIMIT 1) s CROSS JOIN json_each(${JSON.stringify(hosts)})`);
    db.run(sql`UPDATE signal_sequence SET latest = (SELECT max(sequence) FROM signals)`);
  });
}

/** Times the work that reads every stored host name, with 12 brands. */
export async function lookAlikeScan() {
  const phishing = [...phishingHosts(TUNING_MONTH, HELD_OUT_MONTH).keys()];
  const popular = popularHosts();
  const filler = Array.from({ length: SIGNALS - phishing.length }, (_, at) => {
    return `n${at}.${popular[at % popular.length]}`;
  });
  const brands = labelledBrands();
  const portal = await TestPortal.open();
  const time = async (work: string, method: string, route: string, body: unknown) => {
    const start = performance.now();
    await portal.call(method, route, body);
    const seconds = Number(((performance.now() - start) / 1000).toFixed(1));
    return { work, seconds, findings: await portal.total('findings') };
  };
  try {
    await portal.import('first.example\nsecond.example');
    const db = new Database(portal.database);
    await copySignal(db, [...filler, ...phishing]);
    db.close();
    return [
      await time('Detection with a name and no brand', 'PUT', 'profile', { names: ['Larkfield'] }),
      await time('Detection with 12 brands', 'PUT', 'profile', { brands }),
      await time('Detection after a change to another field', 'PUT', 'profile', {
        names: ['Wren'],
      }),
      await time("One brand's keyword preview", 'POST', 'brand/preview', { brand: brands[0] }),
      await time('The same again', 'POST', 'brand/preview', { brand: brands[0] }),
    ];
  } finally {
    await portal.close();
  }
}
