import { z } from 'zod';

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

const privateUrl = z.union([
  z.url({ protocol: /^https$/ }),
  z.url({ protocol: /^http$/, hostname: LOOPBACK }),
]);

/** Whether what is sent there is hidden from the network. */
export function isPrivateChannel(url: string): boolean {
  return privateUrl.safeParse(url).success;
}
