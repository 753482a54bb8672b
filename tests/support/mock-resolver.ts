import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { decode, encode, RECURSION_AVAILABLE, type Answer, type Question } from 'dns-packet';

const SERVFAIL = 2;
const NXDOMAIN = 3;

type Entry = 'SERVFAIL' | { addresses?: string[]; mail?: string[] };

/** A DNS server on loopback. A name that is not in `zone`, or under a `*.` name in it, does not exist. */
export async function startResolver(zone: Record<string, Entry> = {}) {
  const socket = createSocket('udp4');
  socket.on('message', (message, sender) => {
    const { id, questions = [] } = decode(message);
    const [question] = questions;
    const entry = entryFor(zone, question.name.toLowerCase());
    const failure = entry ? SERVFAIL : NXDOMAIN;
    const reply =
      typeof entry === 'object'
        ? { code: 0, answers: answersTo(question, entry) }
        : { code: failure };
    const flags = RECURSION_AVAILABLE | reply.code;
    const packet = encode({ type: 'response', id, flags, questions, answers: reply.answers });
    socket.send(packet, sender.port, sender.address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return {
    /** For the collector's `resolver` setting. */
    address: `127.0.0.1:${socket.address().port}`,
    /** A test may change it between runs. */
    zone,
    close: () => new Promise<void>((resolve) => socket.close(resolve)),
  };
}

function entryFor(zone: Record<string, Entry>, name: string): Entry | undefined {
  const labels = name.split('.');
  const wildcards = labels.map((_, at) => ['*', ...labels.slice(at + 1)].join('.'));
  return [name, ...wildcards].map((each) => zone[each]).find(Boolean);
}

function answersTo(
  { name, type }: Question,
  { addresses = [], mail = [] }: Exclude<Entry, string>,
): Answer[] {
  if (type === 'MX') return mail.map((exchange) => ({ name, type, data: { exchange } }));
  if (type !== 'A' && type !== 'AAAA') return [];
  const ofType = addresses.filter((address) => address.includes(':') === (type === 'AAAA'));
  return ofType.map((data) => ({ name, type, data }));
}
