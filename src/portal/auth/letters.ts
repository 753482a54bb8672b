import type { IssuedToken } from './tokens.ts';
import type { User } from './users.ts';
import type { Letter } from './visit.ts';

export type Link = { url: string } & Pick<IssuedToken, 'expires_at'>;

export function invitationLetter(user: User, link: Link): Letter {
  return letterTo(user, 'You are invited to Watchfloor', [
    `You have been invited to the Threat Intelligence Portal, for ${user.client_name}.`,
    'Complete your registration on a computer that has the Watchfloor app:',
    link.url,
    lifetimeOf(link),
  ]);
}

export function resetLetter(user: User, link: Link): Letter {
  return letterTo(user, 'Reset your Watchfloor password', [
    'To choose a new password, open this on a computer that has the Watchfloor app:',
    link.url,
    lifetimeOf(link),
    'If you did not ask for this, ignore it. Your password stays as it is.',
  ]);
}

/** Mail is less private than the portal, so it says nothing of what the request is about. */
export function replyLetter(
  user: User,
  reply: { id: number; author: string; url: string },
): Letter {
  return letterTo(user, `Your request #${reply.id} has a reply`, [
    `${reply.author} has updated your request #${reply.id}. Read it in Watchfloor:`,
    reply.url,
  ]);
}

export function testLetter(to: string, siteUrl: string): Letter {
  return { to, subject: 'Watchfloor test', text: `The portal at ${siteUrl} can send mail.\n` };
}

function letterTo({ email, firstname }: User, subject: string, paragraphs: string[]): Letter {
  const greeting = firstname ? `Hello ${firstname},` : 'Hello,';
  return { to: email, subject, text: `${[greeting, ...paragraphs].join('\n\n')}\n` };
}

function lifetimeOf({ expires_at: expiresAt }: Link): string {
  return `The link works once, until ${new Date(expiresAt).toUTCString()}.`;
}
