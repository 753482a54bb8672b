// Generated from the list of routes, so that a new route is tried without anyone asking.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { COLLECTIONS } from '#portal/collections/collections.ts';
import { needsSignIn, type Access } from '#portal/http/access.ts';
import type { Route } from '#portal/http/route.ts';
import { ROUTES } from '#portal/http/routes/routes.ts';
import { hasPermission, MODULES, type Role } from '#shared/permissions.ts';
import { ServedPortal, type Visitor } from '../support/served-portal.ts';
import { addCommonData, addPrivateData, workIsDone } from './private-data.ts';
import { hasIdInPath, isRead, nameOf, probeFor, readProbes } from './route-probes.ts';
import { send, startsCollecting, takesId, type Id } from './route-probes.ts';

const UNKNOWN_ID = 999_999_999;
const GUARDED = ROUTES.filter(({ access }) => needsSignIn(access));

let portal: ServedPortal;
let admin: Visitor;
let insider: Visitor;
let outsider: Visitor;
let service: Visitor;
let outsidersUser: { id: number; client: { id: number } };

beforeAll(async () => {
  portal = await ServedPortal.start({ args: ['--log-level', 'error'] });
  const users = await Promise.all([
    portal.addUser('ben@harbour.example', 'ROLE_CLIENT_ANALYST', 'Harbour'),
    portal.addUser('admin@portal.example', 'ROLE_ADMIN', 'Portal'),
  ]);
  [outsidersUser] = users;
  [outsider, admin] = await Promise.all(users.map(({ email }) => portal.signIn(email)));
  const { id } = await admin.call('POST', '/v0/admin/users', {
    email: 'siem@harbour.example',
    role: 'ROLE_CLIENT_SERVICE',
    client_id: outsidersUser.client.id,
  });
  const { token } = await admin.call('POST', `/v0/admin/users/${id}/tokens`, { name: 'SIEM' });
  service = portal.visitor({ Authorization: `Bearer ${token}` });
});
afterAll(() => portal.close());

function changeOutsider(change: object) {
  return admin.call('PATCH', `/v0/admin/users/${outsidersUser.id}`, change);
}

function setModules(modules: readonly string[]) {
  return admin.call('PATCH', `/v0/admin/clients/${outsidersUser.client.id}`, { modules });
}

describe('who is let in', () => {
  /** Each route is sent an unknown id and no body, so one that admits the caller changes little. */
  async function expectRefusals(
    caller: Visitor,
    expected: (route: Route) => number | 'in',
    routes = GUARDED,
  ) {
    const tried = routes.filter((route) => expected(route) !== 'in' || !startsCollecting(route));
    const outcomes = [];
    for (const route of tried) {
      const { status } = await send(caller, { ...route, takesFiles: false }, {}, UNKNOWN_ID);
      outcomes.push(
        `${nameOf(route)}: ${[401, 402, 403, 405, 500].includes(status) ? status : 'in'}`,
      );
    }
    expect(outcomes).toEqual(tried.map((route) => `${nameOf(route)}: ${expected(route)}`));
  }

  const MEMBER: Access[] = ['newcomer', 'member'];
  const ADMITTED: [Role, Access[]][] = [
    ['ROLE_CLIENT_SERVICE', MEMBER],
    ['ROLE_CLIENT_USER', [...MEMBER, 'person']],
    ['ROLE_ANALYST', [...MEMBER, 'person', 'analyst', 'staff']],
    ['ROLE_ADMIN', [...MEMBER, 'person', 'analyst', 'staff', 'admin']],
    ['ROLE_CLIENT_ANALYST', [...MEMBER, 'person', 'analyst']],
  ];

  test('only signing in is public, and only administrators reach /admin', () => {
    const open = ROUTES.filter((route) => !GUARDED.includes(route)).map(({ path }) => path);
    const signingIn = /^\/(?:health|login|logout|auth\/(?:login|saml|forgot|recover|token))\b/;
    expect(open.filter((path) => !signingIn.test(path))).toEqual([]);
    const administration = ROUTES.filter(({ path }) => path.startsWith('/v0/admin/'));
    expect(administration.filter(({ access }) => access !== 'admin').map(nameOf)).toEqual([]);
  });

  test('with no sign-in, every other route is a 401', async () => {
    await expectRefusals(
      portal.visitor(),
      (route) => (GUARDED.includes(route) ? 401 : 'in'),
      ROUTES.filter(({ access }) => access !== 'cross-site'),
    );
  });

  test('a foreign origin is refused everywhere, even with a session', async () => {
    const cookie = admin.cookieHeader;
    const foreign = portal.visitor({ cookie, Origin: 'https://other.example' });
    await expectRefusals(foreign, () => 403, ROUTES);
  });

  test.each(ADMITTED)('%s reaches just the routes for %j', async (role, admitted) => {
    const isService = role === 'ROLE_CLIENT_SERVICE';
    if (!isService) await changeOutsider({ role });
    await expectRefusals(isService ? service : outsider, ({ access }) =>
      admitted.includes(access) ? 'in' : 403,
    );
  });

  test('a user who has yet to set up forced 2FA can do only that', async () => {
    await changeOutsider({ force_2fa: true });
    await expectRefusals(outsider, ({ access }) => (access === 'newcomer' ? 'in' : 403));
    await changeOutsider({ force_2fa: false });
  });

  test.each(['SERVICE_BASE', 'MODULE_VULN', 'MODULE_ADVTHREATINT'] as const)(
    'with only %s, whatever needs more is a 402',
    async (module) => {
      await setModules([module]);
      await expectRefusals(outsider, ({ access, permission = 'everyone' }) => {
        if (access === 'admin' || access === 'staff') return 403;
        return hasPermission([module], permission) ? 'in' : 402;
      });
      await setModules(MODULES);
    },
  );
});

describe("another client's data", () => {
  const routes = GUARDED.filter(
    ({ access, path }) => access !== 'admin' && !path.startsWith('/auth'),
  );
  const reads = routes.filter((route) => isRead(route) && !hasIdInPath(route));
  let before: Record<string, string>;
  /** By the path of the list that they are in. */
  const privateIds = new Map<string, Id[]>();

  /** Clocks, random ids and the log's shared counter differ between any two calls. */
  function steady(text: string) {
    return text
      .replace(/\d{4}-\d\d-\d\d(?:T[\d:.]+Z)?|[\da-f]{8}-[\da-f-]{27}|formdata-undici-\d+/g, '…')
      .replace(/\\?"(?:next|timestamp|publish_timestamp)\\?": ?[\\"\d]+/g, '…');
  }

  async function allThatIsReadBy(caller: Visitor) {
    const seen: Record<string, string> = {};
    for (const route of reads.filter(({ path }) => path !== '/v0/openapi.json')) {
      const readings = readProbes(route).map(async (probe) => {
        const { status, text } = await send(caller, route, probe);
        seen[`${nameOf(route)} ${JSON.stringify(probe)}`] = `${status} ${steady(text)}`;
      });
      await Promise.all(readings);
    }
    return seen;
  }

  /** The replies are long, so each is shown only from where it starts to differ. */
  function differences(earlier: Record<string, string>, later: Record<string, string>) {
    return Object.entries(later)
      .filter(([probe, reply]) => reply !== earlier[probe])
      .map(([probe, reply]) => {
        const at = reply.split('').findIndex((letter, index) => letter !== earlier[probe][index]);
        return `${probe.slice(0, 80)}: ${reply.slice(Math.max(at - 60, 0), at + 100)}`;
      });
  }

  async function idsIn(caller: Visitor, path: string): Promise<Id[]> {
    const { data = [] } = (await caller.send('GET', `${path}?length=1000`)).body;
    return data.map(({ id, key }) => id ?? key).filter(Boolean);
  }

  /** Those in the route's own list, or else a record of each collection. */
  function idsFor(route: Route): Id[] {
    const own = privateIds.get(route.path.split('/{')[0]);
    if (own && route.method === 'get') return own.slice(0, 2);
    if (own && hasIdInPath(route)) return own.slice(0, 1);
    return Object.values(COLLECTIONS)
      .map(({ path }) => privateIds.get(`/v0/${path}`)?.[0])
      .filter((id) => typeof id === 'number');
  }

  async function answerFor(caller: Visitor, route: Route, id: Id) {
    const { status, text } = await send(caller, route, probeFor(route, id), id);
    return { status, text: steady(text) };
  }

  /** Gives the answer for an id of the same form that nothing has, worded as if it were this one. */
  function twinAnswers(caller: Visitor, route: Route) {
    const asked = new Map<Id, ReturnType<typeof answerFor>>();
    return async (id: Id) => {
      const twin =
        typeof id === 'number' ? UNKNOWN_ID : id.slice(0, -1) + (id.endsWith('0') ? 1 : 0);
      const answer = asked.get(twin) ?? answerFor(caller, route, twin);
      asked.set(twin, answer);
      const { status, text } = await answer;
      return { status, text: text.replaceAll(String(twin), String(id)) };
    };
  }

  beforeAll(async () => {
    await addCommonData(admin);
    before = await allThatIsReadBy(outsider);
    const user = await portal.addUser('secret@secret.example', 'ROLE_CLIENT_ANALYST', 'Secret Ltd');
    insider = await portal.signIn(user.email);
    await admin.call('POST', '/v0/admin/credits', {
      client_id: user.client.id,
      amount: 99,
      note: 'Secret',
    });
    await addPrivateData(insider);

    for (const { method, path } of reads) {
      if (method !== 'get' || path === '/v0/changes') continue;
      const common = await idsIn(outsider, path);
      const own = (await idsIn(insider, path)).filter((id) => !common.includes(id));
      if (own.length > 0) privateIds.set(path, own);
    }
    const [{ attachments }] = (await insider.call('GET', '/v0/issue/rfis')).data;
    privateIds.set('/v0/issue/attachments', [attachments[0].id]);
    privateIds.set('/v0/credits', [user.client.id]);
  });

  test('changes no list, count, aggregation, include, filter, look-up or export', async () => {
    expect(differences(before, await allThatIsReadBy(outsider))).toEqual([]);
  });

  test('is answered, by id, as if it did not exist, and no write reaches it', async () => {
    const insidersView = await allThatIsReadBy(insider);
    for (const route of routes.filter(takesId)) {
      const twinOf = twinAnswers(outsider, route);
      const checks = idsFor(route).map(async (id) => {
        const [real, twin] = await Promise.all([answerFor(outsider, route, id), twinOf(id)]);
        expect.soft(real, `${nameOf(route)} with ${id}`).toEqual(twin);
      });
      await Promise.all(checks);
    }
    for (const route of routes.filter((each) => !isRead(each) && !takesId(each))) {
      expect.soft((await answerFor(outsider, route, '')).text).not.toMatch(/secret/i);
    }
    await workIsDone(admin);
    expect(differences(insidersView, await allThatIsReadBy(insider))).toEqual([]);
  });

  /** A probe that is refused as malformed, or that finds nothing for anyone, would prove nothing. */
  async function reachesData(route: Route) {
    const isServed = ({ status }: { status: number }) => status !== 400 && status !== 404;
    if (!takesId(route)) {
      const probes = isRead(route) ? readProbes(route) : [probeFor(route)];
      for (const probe of probes) {
        if (isServed(await send(insider, route, probe))) return true;
      }
      return false;
    }
    const twinOf = twinAnswers(insider, route);
    for (const id of idsFor(route)) {
      const real = await answerFor(insider, route, id);
      if (isServed(real) || real.text !== (await twinOf(id)).text) return true;
    }
    return false;
  }

  test('is reached by those same probes when its owner sends them', async () => {
    const isCommon = ({ path }: Route) =>
      /\/(?:collectors|tactics|sectors|countries|technologies)\//.test(path);
    // What removes a record goes after all that needs it.
    const turnOf = ({ method, path }: Route) =>
      path.endsWith('/undo') ? 2 : Number(method === 'delete');
    const missed = [];
    for (const route of routes.toSorted((first, second) => turnOf(first) - turnOf(second))) {
      if (!isCommon(route) && !(await reachesData(route))) missed.push(nameOf(route));
    }
    expect(missed, 'Give these a sample in route-probes.ts or private-data.ts').toEqual([]);
  });
});
