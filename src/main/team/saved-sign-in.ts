import path from 'node:path';
import { z } from 'zod';
import { SealedFile } from '#keychain/sealed-file.ts';
import { SESSION_COOKIE } from '#shared/api/auth.ts';

const signInSchema = z.object({
  /** As it is sent back: "name=value". */
  cookie: z.string(),
  /** Only "remember me" gives a cookie a lifetime. Without one, it lasts until exit. */
  rememberedUntil: z.number().optional(),
});
export type SignIn = z.infer<typeof signInSchema>;

/** The sign-in that a reply gives, null if it takes one away, and undefined if it does neither. */
export function signInOf({ headers }: Response): SignIn | null | undefined {
  const header = headers.getSetCookie().findLast((line) => line.startsWith(`${SESSION_COOKIE}=`));
  if (header === undefined) return undefined;
  const [cookie = ''] = header.split(';');
  const maxAge = /;\s*max-age=(-?\d+)/i.exec(header)?.[1];
  if (cookie === `${SESSION_COOKIE}=` || Number(maxAge) <= 0) return null;
  return { cookie, rememberedUntil: maxAge ? Date.now() + Number(maxAge) * 1000 : undefined };
}

/** Who is signed in to one team workspace. On disk it is only ever encrypted. */
export class SavedSignIn {
  readonly #file: SealedFile;
  #signIn: SignIn | undefined;

  constructor(folder: string, key: string | null) {
    this.#file = new SealedFile(path.join(folder, 'sign-in.sealed'), key);
    this.#signIn = signInSchema.safeParse(JSON.parse(this.#file.read() ?? 'null')).data;
  }

  /** An expired one counts as none, so that it cannot open the cache while offline. */
  get cookie(): string | undefined {
    const { cookie, rememberedUntil = Infinity } = this.#signIn ?? {};
    return rememberedUntil > Date.now() ? cookie : undefined;
  }

  keep(signIn: SignIn): void {
    this.forget();
    this.#signIn = signIn;
    if (signIn.rememberedUntil) this.#file.write(JSON.stringify(signIn));
  }

  forget(): void {
    this.#signIn = undefined;
    this.#file.remove();
  }
}
