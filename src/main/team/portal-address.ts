import { z } from 'zod';
import { isPrivateChannel } from '#shared/private-channel.ts';

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;

/** Turns what someone typed or pasted into a team portal's origin. */
export const portalAddressSchema = z
  .string()
  .trim()
  .min(1, "Enter the portal's address")
  .max(2048)
  .transform((text, context) => {
    const refuse = (message: string): never => {
      context.addIssue(message);
      return z.NEVER;
    };
    const url = URL.parse(HAS_SCHEME.test(text) ? text : `https://${text}`);
    if (!url || !['https:', 'http:'].includes(url.protocol)) {
      return refuse('That is not a web address. It should look like https://portal.example.com');
    }
    if (url.username || url.password) {
      return refuse("Leave the username and password out of the portal's address");
    }
    if (!isPrivateChannel(url.href)) {
      return refuse('Plain HTTP would show your password to the network. Use an https:// address');
    }
    return url.origin;
  });

export function parsePortalAddress(text: string): string {
  const { data, error } = portalAddressSchema.safeParse(text);
  if (error) throw new Error(`${error.issues[0]?.message}.`);
  return data;
}
