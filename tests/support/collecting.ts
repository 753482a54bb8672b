import { onTestFinished } from 'vitest';
import type { CollectorHost } from '#portal/collectors/host.ts';
import { collectorSchema } from '#shared/api/collectors.ts';
import { ReplayServer } from './replay-server.ts';
import { freshPortal } from './test-portal.ts';

/** A portal whose outside world is a replay server. Its waits are recorded, and take no time. */
export async function collectingPortal(host: Partial<CollectorHost> = {}) {
  const server = await ReplayServer.start();
  onTestFinished(() => server.stop());
  const waits: number[] = [];
  const pause = async (milliseconds: number) => void waits.push(milliseconds);
  const portal = await freshPortal({ mirror: server.url, pause, ...host });

  const status = async (name: string) =>
    collectorSchema.parse(await portal.get(`collectors/${name}`));
  const turnOn = (name: string, settings = {}) =>
    portal.call('PATCH', `collectors/${name}`, { enabled: true, settings });
  /** Turns a collector on, runs it once, and says how it stands. */
  const collect = async (name: string, settings = {}) => {
    await turnOn(name, settings);
    await portal.call('POST', `collectors/${name}/run`);
    return status(name);
  };
  return { server, portal, waits, status, turnOn, collect };
}

export function rssOf(...items: string[]) {
  const channel = '<title>Harbour</title><link>https://harbour.example/</link>';
  const listed = items.map((item) => `<item>${item}</item>`).join('');
  return `<rss version="2.0"><channel>${channel}${listed}</channel></rss>`;
}
