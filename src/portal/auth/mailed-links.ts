import { ApiError, messageOf } from '#shared/api-error.ts';
import type { Delivery } from '#shared/api/administration.ts';
import type { Database } from '../store/database.ts';
import type { Link } from './letters.ts';
import { savedSiteUrl } from './site-url.ts';
import { issueToken } from './tokens.ts';
import type { User } from './users.ts';
import type { Caller, Letter } from './visit.ts';

const PAGES = { invitation: '/register', reset: '/resetpassword' } as const;

export function issueLink(
  db: Database,
  kind: keyof typeof PAGES,
  user: User,
  lifetimeMs: number,
): Link {
  const siteUrl = savedSiteUrl(db);
  if (!siteUrl) {
    throw new ApiError('Conflict', 'A link needs an address. Run watchfloor serve here first.');
  }
  const { secret, expires_at } = issueToken(db, { kind, userId: user.id }, lifetimeMs);
  return { url: `${siteUrl}${PAGES[kind]}?token=${secret}`, expires_at };
}

/** An administrator is shown a link only when it could not be mailed. */
export async function deliver(caller: Caller, letter: Letter, link: Link): Promise<Delivery> {
  const byHand = { mailed: false, link: link.url, mail_error: null, expires_at: link.expires_at };
  const mailer = caller.visit?.site.mailer;
  if (!mailer) return byHand;
  try {
    await mailer.send(letter);
    return { ...byHand, mailed: true, link: null };
  } catch (error) {
    return { ...byHand, mail_error: messageOf(error) };
  }
}
