export const PASSWORD_LENGTH = { short: 8, least: 12, most: 256 } as const;

/** For the hint. Any other character that is neither a letter nor a digit counts as well. */
export const SPECIAL_CHARACTERS = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';

export const PASSWORD_HINT =
  'Please enter a password with at least 12 letters including a digit, mixed case letters and a special character';

export type PasswordChecks = Record<'upper' | 'lower' | 'digit' | 'special' | 'length', boolean>;

/** Which parts of the rule a password meets. */
export function checkPassword(password: string): PasswordChecks {
  const { length } = Array.from(password);
  return {
    upper: /\p{Lu}/u.test(password),
    lower: /\p{Ll}/u.test(password),
    digit: /\p{Nd}/u.test(password),
    special: /[^\p{L}\p{M}\p{N}]/u.test(password),
    length: length >= PASSWORD_LENGTH.least && length <= PASSWORD_LENGTH.most,
  };
}

export function isValidPassword(password: string): boolean {
  return Object.values(checkPassword(password)).every(Boolean);
}
