import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import path from 'node:path';
import { cluster, clusterValue } from '../support/invented-catalogues.ts';
import { randomPoint } from '../support/random-point.ts';
import { PASSWORD, type ServedPortal } from '../support/served-portal.ts';
import { seriousFaults } from './support/accessibility.ts';
import { QueuePage } from './support/queue.ts';
import { addPortal, ANALYST, expect, logIn, test, untilSignedIn } from './support/team.ts';

const ALERTS = '/v0/issue/incidents';
const COLLEAGUE = 'colleague@acme.example';

/** A gateway before the portal. It can lose the portal's reply to a change, and sees the cookie. */
async function startGateway(portal: ServedPortal) {
  const gateway = { url: '', repliesToLose: 0, changesSent: 0, cookie: '', onChange: () => {} };
  const server = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const isChange = method === 'PATCH';
    gateway.cookie = headers.cookie ?? gateway.cookie;
    const upstream = forward(`${portal.url}${url}`, { method, headers, agent: false }, (reply) => {
      if (isChange) {
        gateway.changesSent++;
        gateway.onChange();
      }
      if (isChange && gateway.repliesToLose-- > 0) outgoing.writeHead(504).end('<h1>Time-out</h1>');
      else reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers));
    });
    upstream.on('error', () => outgoing.destroy());
    incoming.pipe(upstream);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  gateway.url = `http://127.0.0.1:${Reflect.get(Object(server.address()), 'port')}`;
  return gateway;
}

function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => path.join(folder, name))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

test('an analyst works through an outage and a restart, and loses nothing', async ({
  launch,
  portal,
  dataFolder,
  photograph,
}) => {
  await portal.addUser(COLLEAGUE, 'ROLE_CLIENT_ANALYST', 'Acme');
  const colleague = await portal.signIn(COLLEAGUE);
  await colleague.call('PUT', '/v0/profile', { names: ['Acme'] });
  const actors = new FormData();
  const stoat = clusterValue(
    'Amber Stoat',
    { synonyms: ['Copper Weasel'] },
    { description: 'Raids hen houses.' },
  );
  actors.append(
    'files',
    new File([JSON.stringify(cluster('threat-actor', [stoat]))], 'actors.json'),
  );
  await colleague.fetch('/v0/imports', { method: 'POST', body: actors });
  const first = await colleague.call('POST', ALERTS, {
    name: 'Leaked payroll file',
    priority: 'high',
  });
  const history = async (id: number) => {
    const { activities } = (await colleague.call('GET', `${ALERTS}/${id}`)).client_state[0];
    return activities.map(({ type }) => type);
  };
  const gateway = await startGateway(portal);

  let desktop = await launch();
  await addPortal(desktop, gateway.url);
  await logIn(desktop);
  await untilSignedIn(desktop);
  await desktop.openQueue();
  let queue = new QueuePage(desktop.page);
  let second = { id: 0 };

  await test.step("a colleague's new alert appears without a reload", async () => {
    await desktop.goTo('/incidentmanagement');
    await expect(queue.rows).toHaveCount(1);
    await expect
      .poll(async () => (await colleague.call('GET', '/v0/metis/tasks')).data[0].finished_at)
      .toBeTruthy();
    second = await colleague.call('POST', ALERTS, { name: 'Odd sign-in page', priority: 'low' });
    await expect(queue.view('Open 2')).toBeVisible();
  });

  await test.step('the portal stops once the catalogues are kept, and the app restarts', async () => {
    await desktop.goTo('/settings/storage');
    await expect(desktop.page.getByText('can be browsed and searched offline')).toBeVisible();
    await portal.stop();
    await desktop.close();
    desktop = await launch();
    queue = new QueuePage(desktop.page);
    const banner = desktop.page.getByRole('status', { name: 'Connection' });
    await expect(banner).toContainText(/You are offline\. Data is from \d+ \w+ \d{4}/);
    await desktop.resize(1280, 720);
  });
  const { page } = desktop;

  await test.step('the dashboard counts from the copy that is kept here', async () => {
    await expect(page.getByRole('link', { name: /^Alerts raised [1-9]/ })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Overdue takedowns 0' })).toBeVisible();
    await expect(page.getByRole('link', { name: /^Newly exploited/ })).toBeVisible();
    await photograph(page, 'dashboard');
  });

  await test.step('an actor that was never opened is found by its alias', async () => {
    await desktop.goTo('/catalogs/threatactors');
    await page.getByRole('main').getByRole('searchbox').fill('Copper Weasel');
    await page.getByText('Amber Stoat', { exact: true }).click();
    await expect(page.getByText('Raids hen houses.')).toBeVisible();
    await photograph(page, 'catalogue');
  });

  await test.step('two acknowledgements wait in the outbox, also after a restart', async () => {
    await desktop.goTo('/incidentmanagement');
    await expect(queue.title).toHaveText('Leaked payroll file');
    await queue.press('a');
    await queue.rows.filter({ hasText: 'Odd sign-in page' }).click();
    await expect(queue.title).toHaveText('Odd sign-in page');
    await queue.press('a');
    await expect(page.getByRole('button', { name: 'Offline, 2 in the outbox' })).toBeVisible();
    await expect(queue.view('Acknowledged 2')).toBeVisible();
    await photograph(page, 'queue');
    await desktop.close();
  });

  await test.step('the data folder holds no password, token or cached text', () => {
    const token = gateway.cookie.split('=')[1];
    expect(token.length).toBeGreaterThan(20);
    const secrets = [PASSWORD, token, ANALYST, 'Amber Stoat', 'hen houses', 'Leaked payroll'];
    for (const file of filesIn(dataFolder)) {
      const bytes = readFileSync(file);
      const found = secrets.filter(
        (text) => bytes.includes(text) || bytes.includes(text, 0, 'utf16le'),
      );
      expect(found, file).toEqual([]);
    }
  });

  await test.step('back online, a change is applied once although its reply is lost', async () => {
    await portal.start();
    await colleague.call('PATCH', `${ALERTS}/${second.id}`, { status: 'resolved' });
    gateway.repliesToLose = 1;
    desktop = await launch();
    await expect(desktop.page.getByText('1 change needs your choice.')).toBeVisible();
    expect(gateway.changesSent).toBe(3);
    expect(await history(first.id)).toEqual(['created', 'acknowledged']);
  });

  await test.step('the analyst chooses where a colleague got there first', async () => {
    await desktop.page.getByRole('button', { name: 'Outbox (1)' }).click();
    const outbox = desktop.page.getByRole('dialog', { name: 'Outbox' });
    await expect(outbox).toContainText('changed this in the meantime');
    await desktop.setTheme('dark');
    await photograph(desktop.page, 'conflict');
    expect(await seriousFaults(desktop.page, '[role=dialog]')).toEqual([]);

    await outbox.getByRole('button', { name: 'Apply mine' }).click();
    await expect(outbox).toContainText('The portal has all your changes');
    expect(await history(second.id)).toEqual(['created', 'resolved', 'new', 'acknowledged']);
  });
});

test('an app that is killed offline, and again while it sends its outbox, sends each change once', async ({
  launch,
  portal,
}) => {
  const analyst = await portal.signIn(ANALYST);
  const { id } = await analyst.call('POST', ALERTS, { name: 'Leaked payroll file' });
  const notes = Array.from({ length: 12 }, (_, at) => `Note ${at}`);
  const gateway = await startGateway(portal);
  let desktop = await launch();
  const kill = () => desktop.app.process().kill('SIGKILL');

  await addPortal(desktop, gateway.url);
  await logIn(desktop);
  await untilSignedIn(desktop);
  await desktop.goTo('/settings/storage');
  await expect(desktop.page.getByText('can be browsed and searched offline')).toBeVisible();
  await portal.stop();
  for (const note of notes) await desktop.api(`issue/incidents/${id}`, 'PATCH', { note });
  kill();
  await once(desktop.app.process(), 'exit');

  // The portal has stored this one, and the app has yet to hear so.
  const fatal = randomPoint('app', 2, notes.length - 1);
  gateway.onChange = () => {
    if (gateway.changesSent === fatal) kill();
  };
  desktop = await launch();
  await expect(desktop.page.getByRole('button', { name: '12 in the outbox' })).toBeVisible();
  await Promise.all([once(desktop.app.process(), 'exit'), portal.start()]);
  expect(gateway.changesSent).toBe(fatal);

  desktop = await launch();
  await expect.poll(() => gateway.changesSent).toBe(notes.length + 1);
  const { activities } = (await analyst.call('GET', `${ALERTS}/${id}`)).client_state[0];
  expect(activities.slice(1).map(({ detail }) => detail)).toEqual(notes);
});
