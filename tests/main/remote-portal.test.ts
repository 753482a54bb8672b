import { expect, test } from 'vitest';
import { ApiError } from '#shared/api-error.ts';
import { apiRequest, RemotePortal } from '../../src/main/team/remote-portal.ts';

const PING = apiRequest('GET', '/v0/ping');

function answering(status: number, body: string) {
  const send = async () => new Response(body, { status });
  return new RemotePortal('https://portal.example', { send });
}

test.for([404, 502, 503, 504])("a gateway's own %i is an outage", async (status) => {
  await expect(answering(status, 'No server').fetch(PING, 'session=1')).rejects.toMatchObject({
    code: 'PortalUnavailable',
  });
});

test("the portal's own 404 is passed on", async () => {
  const body = JSON.stringify(new ApiError('NotFound', 'There is no alert 7.').body);
  expect((await answering(404, body).fetch(PING, 'session=1')).status).toBe(404);
});

test('a site with no health route is said not to be a portal', async () => {
  await expect(answering(404, 'Not found').check()).rejects.toThrow('not a Watchfloor portal');
});
