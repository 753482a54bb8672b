import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { MEGABYTE } from '#shared/limits.ts';

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** About 32 MB for each hash. A hash carries its own cost, so this can be raised. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;
const MOST_MEMORY = 256 * MEGABYTE;

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('base64url')].join('$');
}

/** It takes as long with no hash, so that the delay does not say who has an account. */
export async function isRightPassword(password: string, hash: string | null): Promise<boolean> {
  if (hash === null) {
    await hashPassword(password);
    return false;
  }
  const [, N, r, p, salt = '', expected = ''] = hash.split('$');
  const key = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(key, Buffer.from(expected, 'base64url'));
}

function derive(password: string, salt: string, cost: Cost): Promise<Buffer> {
  // Keyboards differ in whether "é" is one code point or two.
  const typed = password.normalize('NFKC');
  return new Promise((resolve, reject) => {
    scrypt(typed, salt, KEY_BYTES, { ...cost, maxmem: MOST_MEMORY }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
