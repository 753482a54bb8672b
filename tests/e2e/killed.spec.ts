import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { withDatabase } from '#backup/database-copy.ts';
import { Trap } from '../faults/trap.ts';
import { removeLabels } from '../support/earlier-versions.ts';
import { expectIntact } from '../support/integrity.ts';
import { jsonLines, signalLine } from '../support/invented-signals.ts';
import { randomPoint } from '../support/random-point.ts';
import type { Desktop } from './support/desktop.ts';
import { expect, test } from './support/fixtures.ts';

const KEY = `raw:${'ab'.repeat(32)}`;
const [POSTS, ALERTS] = [300, 20];

/** Only the main process is killed. The portal's own, which is in mid-write, has to end by itself. */
async function kill({ app }: Desktop) {
  const main = app.process();
  main.kill('SIGKILL');
  await once(main, 'close');
}

test('an app that is killed in an import, a bulk change and an upgrade loses nothing', async ({
  launch,
  scratch,
  dataFolder,
  keychain,
}) => {
  const database = { file: path.join(dataFolder, 'workspaces/local/portal.db'), key: KEY };
  const start = () => launch({ env: { ...keychain.env, WATCHFLOOR_DB_KEY: KEY } });
  const posts = path.join(scratch, 'posts.jsonl');
  const lines = Array.from({ length: POSTS }, (_, at) => signalLine(`Rumour ${at}`));
  writeFileSync(posts, jsonLines(...lines));

  let desktop = await start();
  const changes: object[] = [];
  await desktop.page.getByRole('main').waitFor();
  for (let at = 0; at < ALERTS; at++) {
    const { id } = await desktop.api('issue/incidents/', 'POST', { name: `Alert ${at}` });
    changes.push({ id, status: 'acknowledged' });
  }

  await test.step('an import is marked as failed, and a repeat finishes it', async () => {
    const trap = await Trap.set(database, 'INSERT ON signals', randomPoint('app import', 2, POSTS));
    await desktop.startImport(posts);
    await trap.killThere(() => kill(desktop));
    desktop = await start();
    await desktop.untilIdle();
    expect((await desktop.api('metis/tasks')).data).toContainEqual(
      expect.objectContaining({ status: 'failed', error: expect.stringContaining('repeat it') }),
    );
    await desktop.importFiles(posts);
    expect(await desktop.total('signals', 'rumour')).toBe(POSTS);
  });

  await test.step('a bulk change is absent, and a repeat makes it', async () => {
    const send = () => desktop.api('issue/incidents/bulk', 'PATCH', changes);
    const number = randomPoint('app bulk', 2, ALERTS);
    const trap = await Trap.set(database, 'INSERT ON alert_changes', number);
    await Promise.all([expect(send()).rejects.toThrow(), trap.killThere(() => kill(desktop))]);
    desktop = await start();
    expect(await desktop.total('issue/incidents', 'status:new')).toBe(ALERTS);
    await send();
    await kill(desktop);
  });

  await test.step('an upgrade is finished by the next start', async () => {
    await withDatabase(database, removeLabels);
    const trap = await Trap.set(database, 'INSERT ON signal_roll_ups', 1);
    desktop = await start();
    await trap.killThere(() => kill(desktop));
    desktop = await start();
    expect(await desktop.total('signals', 'rumour AND category:*')).toBe(POSTS);
    expect(await desktop.total('issue/incidents', 'status:acknowledged')).toBe(ALERTS);
    await expectIntact(database);
  });
});
