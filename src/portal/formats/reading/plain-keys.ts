import { remembering } from './remembering.ts';

const plainKey = remembering((key) =>
  key.trim().toLowerCase().replace(/^@/, '').replace(/[ -]/g, '_'),
);

/** An object with its keys in one spelling: "Published At" becomes `published_at`. */
export function withPlainKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if (Object.keys(value).every((key) => plainKey(key) === key)) return value;
  const plain: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value)) {
    if (plainKey(key) !== '__proto__') plain[plainKey(key)] = item;
  }
  return plain;
}
