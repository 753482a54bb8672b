import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from './support/fixtures.ts';

test('a window is sandboxed, stays where it is, and reaches nothing but its portal', async ({
  launch,
}) => {
  const requests: (string | undefined)[] = [];
  const server = createServer(({ url }, response) => response.end(String(requests.push(url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  const outside = `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}/`;
  const desktop = await launch();
  const { page } = desktop;
  await page.getByRole('main').waitFor();

  await test.step('it has no Node, and only the narrow bridge', async () => {
    expect(
      await page.evaluate('[typeof require, typeof process, Object.keys(watchfloor)]'),
    ).toEqual(['undefined', 'undefined', ['request', 'importDropped', 'listen']]);
  });

  await test.step('the main process checks what it is asked', async () => {
    const ask = (name: string, argument: unknown) =>
      page.evaluate(`watchfloor.request('${name}', ${JSON.stringify(argument)})`);
    expect(await ask('desktop:run', 'x')).toHaveProperty('error');
    expect(await ask('window:open', { kind: 'signal', id: '../x' })).toHaveProperty('error');
    expect(await ask('import:dropped-paths', ['kev.json'])).toHaveProperty('error');
    expect(await ask('desktop:open-link', 'file:///tmp/x')).toHaveProperty('error');
  });

  await test.step("a portal's reply cannot act as a page or a script", async () => {
    const headers = await page.evaluate(
      'fetch("/api/v0/ping").then((reply) => Object.fromEntries(reply.headers))',
    );
    expect(headers).toMatchObject({
      'content-security-policy': 'sandbox',
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
    await expect(page.addScriptTag({ url: '/api/v0/ping' })).rejects.toThrow();
    await expect(page.addScriptTag({ content: 'window.hasRun = true' })).rejects.toThrow(
      'Content Security Policy',
    );
  });

  await test.step('it gets no permission, no pop-up, no network and no other page', async () => {
    expect(await page.evaluate('Notification.requestPermission()')).toBe('denied');
    expect(await page.evaluate((url) => window.open(url), outside)).toBeNull();
    expect(
      await page.evaluate(
        (url) =>
          fetch(url).then(
            () => 'reached',
            () => 'blocked',
          ),
        outside,
      ),
    ).toBe('blocked');

    const window = await desktop.app.browserWindow(page);
    const wasPrevented = await window.evaluate(
      ({ webContents }, url) =>
        new Promise((resolve) => {
          webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
          void webContents.executeJavaScript(`location.href = '${url}'`);
        }),
      outside,
    );
    expect(wasPrevented).toBe(true);
  });

  server.close();
  expect(requests).toEqual([]);
  expect(desktop.windows()).toHaveLength(1);
  // The refusals above are all logged as errors.
  desktop.errors.length = 0;
});
