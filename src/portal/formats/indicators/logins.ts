import { squash } from '#shared/words.ts';

const SAMPLED_LINES = 50;
const SECRET_COLUMN = /^(?:leaked)?(?:pass|passwd|password|pwd|secret)$/;
const LOGIN_SHAPES = [
  // me@a.example:secret
  /^[^\s@/]{1,64}@[^\s:;|,]{1,253}[:;|]\S/,
  // https://a.example/,me@a.example,secret
  /^"?\w+:\/\/\S{1,512}?[:;|,\t]"?[^\s@:;|,]{1,64}@[^\s:;|,]{1,253}[:;|,\t]\S/,
  // https://a.example/:me:secret
  /^\w+:\/\/[^\s/:?]{1,253}(?:\/[^\s:?#]*)?:[^\s:/]+:[^\s/]+$/,
];

export function isLogin(text: string): boolean {
  return LOGIN_SHAPES.some((shape) => shape.test(text));
}

/** Leaked logins are full of URLs and e-mail addresses, but their passwords must not be stored. */
export function isListOfLogins(text: string): boolean {
  const lines = text
    .slice(0, 65_536)
    .split(/[\r\n]+/, SAMPLED_LINES)
    .filter(Boolean);
  return lines.some(namesSecretColumn) || lines.filter(isLogin).length * 2 > lines.length;
}

function namesSecretColumn(line: string): boolean {
  const cells = line.split(/[,;\t|]/);
  const isHeader = cells.length > 1 && cells.every((cell) => /^[\w" -]{0,30}$/.test(cell));
  return isHeader && cells.some((cell) => SECRET_COLUMN.test(squash(cell)));
}
