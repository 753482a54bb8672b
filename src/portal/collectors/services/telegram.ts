import { z } from 'zod';
import { defineCollector } from '../collector.ts';
import { below } from '../http/addresses.ts';
import { hasStatus } from '../http/download-error.ts';
import { parseReply } from '../http/json-reply.ts';
import type { Run } from '../run.ts';
import { addressSetting, secretSetting } from '../settings.ts';

const BOT_TOKEN = /^\d+:[\w-]+$/;
const UPDATE_KINDS = JSON.stringify(['channel_post', 'edited_channel_post']);

const updatesSchema = z.object({ result: z.array(z.object({ update_id: z.int() })) });

export const telegram = defineCollector({
  name: 'telegram',
  title: 'Telegram',
  brings: 'Posts from the channels that your bot has been added to.',
  sends: "Your bot's token, and which posts have been received.",
  terms: "Telegram's terms for bots. It keeps a post for the bot for only 24 hours.",
  intervalMinutes: 5,
  shortestMinutes: 1,
  settings: z.object({
    token: secretSetting({ label: 'Bot token', help: 'From @BotFather, for a bot of its own.' }),
    api: addressSetting({ label: 'API' }, 'https://api.telegram.org'),
  }),
  problemWith: ({ token }) =>
    BOT_TOKEN.test(token) ? undefined : 'It needs a bot token: digits, a colon, and then a key.',
  collect: (run, { api, token }) =>
    collectUpdates(run, below(api, `bot${token}/getUpdates`)).catch(explain),
});

/**
 * Asking for an offset makes Telegram forget all before it, so that is done only once those are
 * stored. No offset is kept between runs: after a quiet week Telegram starts its ids anew.
 */
async function collectUpdates(run: Run, url: URL): Promise<void> {
  url.searchParams.set('allowed_updates', UPDATE_KINDS);
  for (let offset = 0; ;) {
    const { bytes } = await run.http.get(url);
    const ids = parseReply(url, bytes, updatesSchema).result.map((update) => update.update_id);
    if (!ids.some((id) => id >= offset)) return;
    await run.store({ name: 'Channel posts', bytes, formats: ['Telegram updates'] });
    offset = Math.max(...ids) + 1;
    url.searchParams.set('offset', String(offset));
  }
}

function explain(error: unknown): never {
  if (hasStatus(error, 401, 404)) throw new Error('Telegram does not know this bot token.');
  if (!hasStatus(error, 409)) throw error;
  throw new Error('This bot has a webhook, or another program reads it. Use a bot of its own.');
}
