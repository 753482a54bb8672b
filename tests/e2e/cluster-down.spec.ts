import { once } from 'node:events';
import { createServer } from 'node:net';
import { withDatabase } from '#backup/database-copy.ts';
import { changeClusterHome } from '#portal/store/signals/signal-home.ts';
import { ANALYST, expect, joinTeam, test } from './support/team.ts';

const SIGNAL_PAGES = {
  search: '/search?q=access&tab=signals',
  ransomware: '/analytics/ransomware',
  analytics: '/analytics/analytics',
};

test('while the cluster is down, signal pages say so and an alert can be resolved', async ({
  launch,
  portal,
  photograph,
}) => {
  await using cluster = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(cluster, 'listening');
  const url = `http://127.0.0.1:${Reflect.get(Object(cluster.address()), 'port')}`;
  const analyst = await portal.signIn(ANALYST);
  await analyst.call('POST', '/v0/issue/incidents', { name: 'Login page at pay.shop.example' });
  await withDatabase({ file: portal.databaseFile, key: null }, (db) =>
    db.write(() => changeClusterHome(db, { url, index: 'signals', has_index: true })),
  );

  const desktop = await launch();
  await joinTeam(desktop, portal);
  const { page } = desktop;
  await expect(page.getByRole('article', { name: 'Ticket' })).toContainText('Login page');
  await page.keyboard.press('e');
  await expect(page.getByText('All clear')).toBeVisible();

  for (const [name, route] of Object.entries(SIGNAL_PAGES)) {
    await desktop.goTo(route);
    await expect(
      page.getByText('Signals are unavailable').filter({ visible: true }).first(),
    ).toBeVisible();
    await photograph(page, name);
  }
});
