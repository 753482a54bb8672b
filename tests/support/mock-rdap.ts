import { once } from 'node:events';
import { createServer } from 'node:http';
import { z } from 'zod';

/**
 * An RDAP server on loopback. `replies` maps a path, such as `domain/a.example`, to its JSON or to
 * an HTTP status. Any other path is a 404.
 */
export async function startRdap(replies: Record<string, unknown> = {}) {
  const asked: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    asked.push(url.slice(1));
    const reply = replies[url.slice(1)] ?? 404;
    if (typeof reply === 'number') response.writeHead(reply).end();
    else response.setHeader('Content-Type', 'application/rdap+json').end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = z.object({ port: z.int() }).parse(server.address());
  return {
    /** For the collector's `rdap_address` setting. */
    address: `http://127.0.0.1:${port}`,
    replies,
    asked,
    close: () => server[Symbol.asyncDispose](),
  };
}

function party(role: string, name: string, abuseEmail: string) {
  const abuse = { roles: ['abuse'], vcardArray: ['vcard', [['email', {}, 'text', abuseEmail]]] };
  return { roles: [role], vcardArray: ['vcard', [['fn', {}, 'text', name]]], entities: [abuse] };
}

export const RDAP_DOMAIN = {
  objectClassName: 'domain',
  status: ['active'],
  events: [{ eventAction: 'registration', eventDate: '2026-02-27T08:00:00Z' }],
  nameservers: [{ ldhName: 'NS1.PARKING.EXAMPLE' }],
  entities: [
    party('registrant', 'The Owner', 'owner@mail.example'),
    party('registrar', 'Quill Names', 'abuse@quillnames.example'),
  ],
};

export const RDAP_NETWORK = {
  objectClassName: 'ip network',
  name: 'MARSH-NET',
  entities: [party('registrant', 'Marsh Hosting', 'abuse@marshhosting.example')],
};
