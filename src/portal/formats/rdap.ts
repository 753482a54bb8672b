// RDAP replies (RFC 9083), and IANA's lists of who answers for what (RFC 9224).
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import type { Registration } from '#shared/api/host-checks.ts';
import { isWithinDomain } from '#shared/host-name.ts';
import { readDate } from './reading/dates.ts';

const LONGEST_TEXT = 200;

/** Registries differ in the details, and one odd part must not cost the rest. */
function lenientList<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(z.unknown())
    .catch([])
    .transform((items) => items.flatMap((each) => item.safeParse(each).data ?? []));
}

const text = z
  .string()
  .transform((value) => value.replace(/\s+/g, ' ').trim().slice(0, LONGEST_TEXT));
const optional = text.optional().catch(undefined);
const cardLine = z
  .tuple([z.string(), z.unknown(), z.unknown(), text], z.unknown())
  .transform(([name, , , value]) => ({ name, value }));

const entitySchema = z.object({
  handle: optional,
  roles: lenientList(z.string()),
  vcardArray: z
    .tuple([z.unknown(), lenientList(cardLine)])
    .optional()
    .catch(undefined),
  entities: z.array(z.unknown()).catch([]),
});
type Entity = z.infer<typeof entitySchema>;

const replySchema = z.object({
  objectClassName: z.enum(['domain', 'ip network']),
  name: optional,
  status: lenientList(text),
  entities: lenientList(entitySchema),
  events: lenientList(z.object({ eventAction: z.string(), eventDate: z.string() })),
  nameservers: lenientList(z.object({ ldhName: text })),
});

export const bootstrapSchema = z.object({
  services: z.array(z.tuple([z.array(z.string()), z.array(z.string())])),
});
export type Bootstrap = z.infer<typeof bootstrapSchema>;

/** Nothing if the reply describes neither a domain nor a network. */
export function readRegistration(json: unknown): Registration | undefined {
  const { data: reply } = replySchema.safeParse(json);
  if (!reply) return undefined;
  const isDomain = reply.objectClassName === 'domain';
  const holder = withRole(reply.entities, isDomain ? 'registrar' : 'registrant');
  // A domain's other contacts are its registrant's, who must not be sent the complaint.
  const parties = isDomain ? [holder].filter((each) => each !== undefined) : reply.entities;
  const contacts = [
    ...parties,
    ...parties.flatMap(({ entities }) => lenientList(entitySchema).parse(entities)),
  ];
  const dateOf = (action: string): string | null =>
    readDate(reply.events.find(({ eventAction }) => eventAction === action)?.eventDate ?? '') ??
    null;
  return {
    provider: cardValue(holder, 'fn') ?? reply.name ?? holder?.handle ?? null,
    abuse_email: z.email().safeParse(cardValue(withRole(contacts, 'abuse'), 'email')).data ?? null,
    registered_at: dateOf('registration'),
    expires_at: dateOf('expiration'),
    statuses: reply.status.toSorted(),
    name_servers: reply.nameservers.map(({ ldhName }) => ldhName.toLowerCase()).toSorted(),
  };
}

/** The server of the most specific entry that covers a domain or an address. */
export function serverFor({ services }: Bootstrap, subject: string): string | undefined {
  const covering = services.flatMap(([entries, servers]) =>
    entries.map((entry) => ({ servers, fit: fitOf(entry, subject) })).filter(({ fit }) => fit > 0),
  );
  const [best] = covering.toSorted((first, second) => second.fit - first.fit);
  const servers = best?.servers.filter((server) => URL.canParse(server)) ?? [];
  return servers.find((server) => server.startsWith('https://')) ?? servers[0];
}

function fitOf(entry: string, subject: string): number {
  if (!ipaddr.isValidCIDR(entry)) return isWithinDomain(subject, entry) ? entry.length : 0;
  if (!ipaddr.isValid(subject)) return 0;
  const [network, bits] = ipaddr.parseCIDR(entry);
  const address = ipaddr.parse(subject);
  return address.kind() === network.kind() && address.match(network, bits) ? bits : 0;
}

function withRole(entities: Entity[], role: string): Entity | undefined {
  return entities.find(({ roles }) => roles.includes(role));
}

function cardValue(entity: Entity | undefined, name: string): string | undefined {
  return entity?.vcardArray?.[1].find((line) => line.name === name && line.value)?.value;
}
