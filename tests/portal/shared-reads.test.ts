import { expect, test } from 'vitest';
import { sharedNotifications } from '#portal/store/notifications.ts';
import { sharedQueueJson } from '#portal/store/queue/shared-queue.ts';
import { queueQuerySchema } from '#shared/api/queue.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

const ALERTS = 'issue/incidents';

function ask({ portal, principal }: TestPortal, filter = '') {
  return sharedQueueJson({ db: portal.db, principal }, queueQuerySchema.parse({ filter }));
}

const idsIn = (json: Uint8Array) => JSON.parse(Buffer.from(json).toString()).ids;

test("colleagues share a read of the queue or its counts, but never a stale one or another's", async () => {
  const owner = await freshPortal();
  const [ada, stranger] = [await owner.asNewClient('Ada'), await owner.asNewClient('Other')];
  const bo = new TestPortal(ada.portal, ada.database, { ...ada.principal, userId: 99 });
  const { id } = await ada.call('POST', ALERTS, { name: 'First' });
  await ada.call('POST', `notifications/read/${id}`);

  const unread = 'user_state.read:false';
  const asked = [ask(ada), ask(bo), ask(stranger), ask(ada, unread), ask(bo, unread)];
  const answers = await Promise.all(asked);
  expect(answers[1]).toBe(answers[0]);
  expect(answers.map(idsIn)).toEqual([[id], [id], [], [], [id]]);

  await ada.call('POST', 'issue/rfis', { subject: 'intelligence', description: 'Help' });
  const users = [ada, bo, stranger];
  const counted = await Promise.all(
    users.map(({ principal }) => sharedNotifications({ db: owner.portal.db, principal })),
  );
  expect(counted.map(({ total }) => total)).toEqual([1, 2, 0]);

  await bo.call('PATCH', `${ALERTS}/${id}`, { status: 'resolved' });
  expect(idsIn(await ask(ada))).toEqual([]);
});
