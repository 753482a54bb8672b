import { createTransport } from 'nodemailer';
import type { Mailer } from '../auth/visit.ts';
import { isLoopback } from './addresses.ts';

/** Short enough that an administrator who waits for the answer gets one. */
const TIMEOUTS = { connectionTimeout: 8000, greetingTimeout: 8000, socketTimeout: 15_000 };

/** From `smtp://user:password@host:587` or `smtps://…`. */
export function createMailer(address: string, from: string): Mailer {
  const url = URL.parse(address);
  if (!url?.hostname || !['smtp:', 'smtps:'].includes(url.protocol)) {
    throw new Error('WATCHFLOOR_SMTP_URL must look like smtp://user:password@mail.example.com:587');
  }
  const secure = url.protocol === 'smtps:';
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const port = Number(url.port) || (secure ? 465 : 587);
  // A letter can hold a reset link, so it crosses a network only encrypted, unless told otherwise.
  const isPlain = isLoopback(host) || url.searchParams.get('tls') === 'off';
  const auth = url.username
    ? { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) }
    : undefined;
  const encryption = { secure, requireTLS: !isPlain, ignoreTLS: isPlain };
  const transport = createTransport({ host, port, auth, ...encryption, ...TIMEOUTS });
  return {
    server: `${url.hostname}:${port}`,
    from,
    async send(letter) {
      await transport.sendMail({
        ...letter,
        from,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
    },
  };
}
