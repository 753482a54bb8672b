import { expect, test } from 'vitest';
import { kevEntry, kevRelease } from '../support/invented-data.ts';
import { freshPortal } from '../support/test-portal.ts';

test('a KEV entry is imported', async () => {
  const portal = await freshPortal();
  expect(await portal.import(kevRelease([kevEntry('CVE-2099-0001')]))).toMatchObject({ added: 1 });
});
