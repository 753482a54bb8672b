import { z } from 'zod';

/** What another page may hand to the login page. */
const loginStateSchema = z.object({
  from: z.string().optional(),
  username: z.string().optional(),
  modal: z.object({ title: z.string(), text: z.string() }).optional(),
});
export type LoginState = z.infer<typeof loginStateSchema>;

export function readLoginState(state: unknown): LoginState {
  return loginStateSchema.catch({}).parse(state);
}

/** A link can set the redirect, so only a page of the app is followed. */
export function destinationOf(route: string | undefined): string {
  const isPage = route && /^\/(?![/\\]|(?:api|assets|print|window|login)\b)/i.test(route);
  return isPage ? route : '/';
}
