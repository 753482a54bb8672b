import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { attackObject, bundleOf, victim } from '../support/invented-data.ts';
import { jsonLines, signalLine } from '../support/invented-signals.ts';
import { expect, test } from './support/fixtures.ts';

const POST = signalLine('post', {
  title: 'Access for sale at https://shop.example/admin',
  text: 'Продам доступ. Amber Stoat. <img src="https://beacon.example/x.png">',
  translated_text: 'Selling access. Amber Stoat.',
  link: 'https://forum.example/t/1',
  tlp: 'amber',
  thread: { title: 'Auctions', path: '/market/auctions' },
  attributes: { ip: ['203.0.113.9'] },
  catalog: { source: 'Cinder Forum' },
});
const LOG = signalLine('log', {
  collector: 'botnet_log_parser',
  credential: {
    username: 'ada@shop.example',
    leaked_password: 'Tr0ub4dor&3',
    risk_type: 'admin_account',
  },
});
/** About 10 MB: 400,000 values, and one string of 4 million characters. */
const DUMP = signalLine('dump', {
  raw: {
    hosts: Array.from({ length: 100_000 }, (_, at) => ({
      name: `host-${at}.shop.example`,
      ports: [at, 443],
    })),
    blob: `${'0123456789'.repeat(400_000)}needle`,
  },
});

test('a signal shows its ticket info and entities, and its raw JSON can be explored', async ({
  launch,
  photograph,
  scratch,
}) => {
  const files = Object.entries({
    'groups.json': JSON.stringify(bundleOf(attackObject('intrusion-set', 'G9001', 'Amber Stoat'))),
    'victims.json': JSON.stringify([victim('Harbour Clinic', { domain: 'clinic.example' })]),
    'signals.jsonl': jsonLines(POST, LOG, DUMP),
  }).map(([name, content]) => {
    writeFileSync(path.join(scratch, name), content);
    return path.join(scratch, name);
  });
  const desktop = await launch({ args: files });
  const { page } = desktop;
  await page.getByRole('main').waitFor();
  await desktop.untilIdle();
  await desktop.api('profile', 'PUT', {
    names: ['Harbour Clinic'],
    alerts_since: '2000-01-01T00:00:00Z',
  });
  await expect.poll(() => desktop.total('issue/incidents')).toBe(1);

  const open = async (filter: string) => {
    const { data } = await desktop.api(`signals/?filter=${filter}`);
    await desktop.goTo(`/signal/${data[0].id}`);
  };
  const clipboard = () => desktop.app.evaluate((electron) => electron.clipboard.readText());
  const signal = page.getByRole('article', { name: 'Signal' });
  const tree = page.getByRole('tree', { name: 'JSON' });
  const selected = tree.getByRole('treeitem', { selected: true });
  const find = page.getByLabel('Find in JSON');

  await test.step('collected text is inert and defanged, and entities open the drawer', async () => {
    await open('auctions');
    await expect(signal.getByRole('heading', { level: 1 })).toHaveText(
      'Access for sale at hxxps://shop[.]example/admin',
    );
    await expect(signal.getByRole('region', { name: 'Translation' })).toContainText(
      'Selling access',
    );
    await expect(signal.getByRole('region', { name: 'Ticket info' })).toContainText('Cinder Forum');
    await expect(signal).toContainText('TLP:AMBER');
    await expect(signal).toContainText('203.0.113[.]9');
    await expect(signal).not.toContainText('https://');
    await expect(signal.locator('a, img')).toHaveCount(0);
    await photograph(page, 'post');
    await signal.getByRole('button', { name: 'Amber Stoat' }).click();
    await expect(page.getByRole('heading', { name: 'Amber Stoat' })).toBeVisible();
  });

  await test.step('a stealer log is titled by its account, and shows no password', async () => {
    await open('category:credential');
    await expect(signal.getByRole('heading', { level: 1 })).toHaveText('ada@shop[.]example');
    await expect(signal.getByRole('region', { name: 'Credential' })).toContainText('Admin account');
    await expect(tree).toContainText('leaked_password: "********"');
    await photograph(page, 'credential');
  });

  await test.step('the keyboard folds, moves and copies a path', async () => {
    await tree.press('End');
    await tree.press('p');
    await expect.poll(clipboard).toBe('$.credential.risk_type');
    await tree.press('ArrowLeft');
    await tree.press('ArrowLeft');
    await expect(selected).toHaveAttribute('aria-expanded', 'false');
    await expect(tree).not.toContainText('risk_type');
    await tree.press('ArrowRight');
    await expect(tree).toContainText('risk_type');
  });

  await test.step('a search of 10 MB unfolds to each match, and renders only what is in view', async () => {
    await open('title:dump');
    await find.fill('9999.shop[.]example');
    await expect(selected).toContainText('host-9999.shop[.]example');
    await expect(signal.getByRole('status')).toHaveText('1 of 10');
    await find.press('Shift+Enter');
    await expect(selected).toContainText('host-99999.shop[.]example');
    await expect(selected).toBeInViewport();
    await page.getByRole('button', { name: 'Copy path' }).click();
    await expect.poll(clipboard).toBe('$.raw.hosts[99999].name');

    await page.getByRole('button', { name: 'Unfold all' }).click();
    await find.fill('needle');
    await expect(selected.locator('mark')).toHaveText('needle');
    expect(await tree.getByRole('treeitem').count()).toBeLessThan(50);
    await photograph(page, 'dump');
    await tree.evaluate((element) => element.scrollTo({ top: 0 }));
    await expect(tree).toContainText('host-0.shop[.]example');
  });

  await test.step('ticket info leads to the alert that the signal raised', async () => {
    await open('category:ransomware');
    await photograph(page, 'claim');
    await signal.getByRole('region', { name: 'Ticket info' }).getByRole('link').click();
    await expect(page.getByRole('article', { name: 'Ticket' })).toContainText('Harbour Clinic');
  });

  await test.step('an unknown id says so', async () => {
    await desktop.goTo('/signal/nothing');
    await expect(page.getByText('Signal not found')).toBeVisible();
  });
});
