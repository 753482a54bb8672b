import ipaddr from 'ipaddr.js';

const UNKNOWN = '::';

export function isLoopback(host: string): boolean {
  return host === 'localhost' || rangeOf(host) === 'loopback';
}

/** `0.0.0.0` or `::`. */
export function isEveryInterface(host: string): boolean {
  return rangeOf(host) === 'unspecified';
}

/** Who is asking. A proxy adds the address that it saw to the end of `X-Forwarded-For`. */
export function askerOf(
  peer: string | undefined,
  forwardedFor: string | null,
): { address: string; network: string } {
  const forwarded = forwardedFor?.split(',').at(-1)?.trim();
  const valid = [forwarded, peer].find((text) => text && ipaddr.isValid(text));
  const ip = ipaddr.process(valid ?? UNKNOWN);
  const address = ip.toString();
  const network = ip instanceof ipaddr.IPv6 ? ip.parts.slice(0, 4).join(':') : address;
  return { address, network };
}

function rangeOf(host: string): string | undefined {
  return ipaddr.isValid(host) ? ipaddr.process(host).range() : undefined;
}
