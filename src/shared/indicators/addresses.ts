import ipaddr from 'ipaddr.js';

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const IPV4 = new RegExp(String.raw`^${OCTET}(?:\.${OCTET}){3}$`);
/** It must hold a digit, or `add::face` in pasted code would be an address. */
const IPV6_SHAPE = /^(?=.*\d)(?=.*:.*:)[\da-f:.]+$/i;
const LONGEST_ADDRESS = 45;
/** A range wider than /8 says nothing of any one address. */
const WIDEST_RANGE = 8;
const PRIVATE_RANGES = ['private', 'uniqueLocal', 'loopback', 'linkLocal', 'carrierGradeNat'];

export interface Address {
  type: 'ipv4' | 'ipv6';
  value: string;
}

/** A CIDR range as 32 hex digits and a length. IPv4 lies at `::ffff:0:0/96`, so one form serves both. */
export interface Network {
  start: string;
  bits: number;
}

/** An IP address in its one standard spelling, if the whole text is one. */
export function addressOf(text: string): Address | undefined {
  if (text.length > LONGEST_ADDRESS) return undefined;
  if (IPV4.test(text)) return { type: 'ipv4', value: text };
  if (!IPV6_SHAPE.test(text) || !ipaddr.IPv6.isValid(text)) return undefined;
  return { type: 'ipv6', value: ipaddr.IPv6.parse(text).toRFC5952String() };
}

export function isPrivateAddress(address: string): boolean {
  return PRIVATE_RANGES.includes(ipaddr.process(address).range());
}

/** Reads `192.0.2.0/24`. A bare address is a range of one. */
export function networkOf(text: string): Network | undefined {
  const [, written = '', length] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const address = addressOf(written === '::' ? '::0' : written);
  if (!address) return undefined;
  const bits = length === undefined ? 128 : Number(length) + (address.type === 'ipv4' ? 96 : 0);
  return bits > 128 ? undefined : networkAround(numberOf(address.value), bits);
}

/** The ranges of each of these lengths that hold an address. */
export function networksHolding(address: string, lengths: number[]): Network[] {
  const number = numberOf(address);
  return lengths.map((bits) => networkAround(number, bits));
}

/** The first addresses of the ranges that hold an address and start before it. */
export function rangeStartsAround(address: string): string[] {
  const bytes = ipaddr.parse(address).toByteArray();
  const starts: string[] = [];
  for (let bit = bytes.length * 8 - 1; bit >= WIDEST_RANGE; bit--) {
    const byte = bytes[bit >> 3] ?? 0;
    const mask = 0x80 >> (bit % 8);
    if (!(byte & mask)) continue;
    bytes[bit >> 3] = byte & ~mask;
    starts.push(ipaddr.fromByteArray([...bytes]).toString());
  }
  return starts;
}

export function isInNetwork(address: string, { start, bits }: Network): boolean {
  return networkAround(numberOf(address), bits).start === start;
}

/** Text that sorts addresses by their number. */
export function addressOrder(address: string): string {
  return networkAround(numberOf(address), 128).start;
}

function numberOf(address: string): bigint {
  const parsed = ipaddr.parse(address);
  const wide = parsed instanceof ipaddr.IPv4 ? parsed.toIPv4MappedAddress() : parsed;
  return wide.parts.reduce((number, part) => (number << 16n) | BigInt(part), 0n);
}

function networkAround(number: bigint, bits: number): Network {
  const hostBits = BigInt(128 - bits);
  return { start: ((number >> hostBits) << hostBits).toString(16).padStart(32, '0'), bits };
}
