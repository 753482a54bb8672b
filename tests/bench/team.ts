import { withDatabase } from '#backup/database-copy.ts';
import { hashPassword } from '#portal/auth/passwords.ts';
import { addUser } from '#portal/auth/user-administration.ts';
import { LOCAL_OWNER } from '#portal/store/scope.ts';
import { newUserSchema } from '#shared/api/administration.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import { seedAlerts } from '../support/seed-alerts.ts';
import { PASSWORD, ServedPortal, type Visitor } from '../support/served-portal.ts';
import { median, percentile } from './statistics.ts';
import { hasChange, Tally, TeamDesk } from './team-desk.ts';

const ANALYSTS = 50;
const ROLE = 'ROLE_CLIENT_ANALYST';
const KEY = `raw:${'ab'.repeat(32)}`;
const EMAILS = Array.from({ length: ANALYSTS }, (_, seat) => `analyst${seat}@larkfield.example`);

/** The command adds the first, and makes the workspace. Fifty commands would take a minute. */
async function addAnalysts(portal: ServedPortal, database: DatabaseAccess) {
  const [first, ...others] = EMAILS;
  const { client } = await portal.addUser(first, ROLE, 'My organisation');
  const hash = await hashPassword(PASSWORD);
  await withDatabase(database, (db) =>
    db.write(() => {
      for (const email of others) {
        const details = newUserSchema.parse({ email, role: ROLE, client_id: client.id });
        addUser({ stores: { db, principal: LOCAL_OWNER } }, details, hash);
      }
    }),
  );
}

async function lostChanges(reader: Visitor, { confirmed }: Tally) {
  const lost = [];
  for (const change of confirmed) {
    const alert = await reader.call('GET', `/v0/issue/incidents/${change.id}`);
    if (!hasChange(alert, change.changeId)) lost.push(change);
  }
  return lost;
}

function rowsOf({ times, errors, confirmed }: Tally, lost: Tally['confirmed']) {
  return [...times].map(([work, taken]) => {
    const count = (items: { kind: string }[]) => items.filter(({ kind }) => kind === work).length;
    return {
      work,
      requests: taken.length,
      'median (ms)': Math.round(median(taken)),
      'p95 (ms)': Math.round(percentile(taken, 0.95)),
      errors: count(errors),
      ...(count(confirmed) > 0 && { confirmed: count(confirmed), lost: count(lost) }),
      met: count(errors) + count(lost) === 0,
    };
  });
}

/** Fifty analysts on one `watchfloor serve`. The tenth size has a tenth of the alerts. */
export async function team({ isTenth = false, seconds = 60 } = {}) {
  const portal = new ServedPortal({ env: { WATCHFLOOR_DB_KEY: KEY } });
  const database = { file: portal.databaseFile, key: KEY };
  const tally = new Tally();
  try {
    await addAnalysts(portal, database);
    await seedAlerts(database, isTenth ? 10_000 : 100_000);
    await portal.start();
    // All at once and from one address, as at the start of a shift behind one gateway.
    const signIns = EMAILS.map((email) => tally.time('sign-in', () => portal.signIn(email)));
    const users = (await Promise.all(signIns)).filter(Boolean);
    const { latest: logEnd } = await users[0].call('GET', '/v0/changes');
    const end = performance.now() + seconds * 1000;
    const desks = users.map((user, seat) => new TeamDesk(user, tally, { seat, logEnd }));
    await Promise.all(desks.map((desk) => desk.workUntil(end)));

    // What was confirmed must be on the disk, and not only in the portal's memory.
    await portal.stop('SIGKILL');
    await portal.start();
    for (const error of new Set(tally.errors.map(({ message }) => message))) console.error(error);
    return rowsOf(tally, await lostChanges(users[0], tally));
  } finally {
    await portal.close();
  }
}
