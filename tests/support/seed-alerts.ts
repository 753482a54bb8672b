import { openAlert } from '#portal/store/alerts.ts';
import { openDatabase } from '#portal/store/open-database.ts';
import { LOCAL_OWNER } from '#portal/store/scope.ts';
import { sql } from '#portal/store/sql.ts';
import { indexTokens } from '#portal/store/tokenizer.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import { PRIORITIES } from '#shared/priority.ts';

const FIRST_DAY = Date.parse('2025-01-01');
const MINUTE_MS = 60_000;

/** The size and shape of what the exploited-technology rule raises. */
const TYPICAL = {
  description:
    'The management interface does not check the length of a header, so an attacker with no ' +
    'account can run commands as the administrator by sending a crafted request.',
  category: 'Vulnerability',
  subcategory: 'New vulnerability',
  reasons: [
    '"Examplesoft" is one of your technologies, and this affects Examplesoft Gateway.',
    'It is known to be exploited in the wild.',
  ],
  evidence: [
    { label: 'Required action', value: 'Apply the update, or stop using the product.' },
    { label: 'Added to KEV', value: '2025-01-01T00:00:00.000Z', kind: 'day' },
    { label: 'Affected', value: 'Examplesoft Gateway' },
    { label: 'Reference', value: 'https://vendor.example/advisory', kind: 'link' },
  ],
};

function particulars(number: number) {
  const cve = `CVE-2099-${10_000 + number}`;
  const group = `Examplesoft Gateway ${number % 500}`;
  return {
    name: `${cve}: ${group} Remote Code Execution`,
    priority: PRIORITIES[number % PRIORITIES.length],
    published_at: new Date(FIRST_DAY + number * MINUTE_MS).toISOString(),
    iocs: `${cve}\nhost-${number % 1000}.example`,
    group,
  };
}

/**
 * Fills a workspace with invented new alerts, and returns the first one's id; the others follow it.
 * The first is raised in the ordinary way and the rest are varied copies, which is much quicker.
 */
export async function seedAlerts(database: DatabaseAccess, count: number) {
  const db = await openDatabase(database);
  db.runScript('PRAGMA cache_size = -400000');
  const firstId = await db.write(() => {
    const view = { db, principal: LOCAL_OWNER };
    const first = openAlert(view, { ...TYPICAL, ...particulars(0) }, null);
    const { data } = db.one<{ data: string }>(sql`SELECT data FROM records WHERE id = ${first.id}`);
    const stored = JSON.parse(data);
    for (let number = 1; number < count; number++) {
      const alert = { ...stored, ...particulars(number) };
      const id = first.id + number;
      db.run(sql`
        INSERT INTO records (id, collection, owner, version, data)
        VALUES (${id}, ${first.collection}, ${first.owner}, 1, ${JSON.stringify(alert)})`);
    }
    // The text index flushes whenever a statement touches `records`, so it is filled on its own.
    for (let number = 1; number < count; number++) {
      const { name, iocs } = particulars(number);
      const tokens = indexTokens([name, iocs]).join(' ');
      db.run(
        sql`INSERT INTO records_text (rowid, tokens) VALUES (${first.id + number}, ${tokens})`,
      );
    }
    return first.id;
  });
  db.close();
  return firstId;
}
