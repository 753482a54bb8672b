import type { Format } from '../format.ts';
import { isStructured } from '../indicators/plain-text.ts';
import { MASK, maskQuotedLogins } from '../signal-lines/passwords.ts';
import { evidentLoginIn } from './login-lines.ts';
import { labelledField } from './stealer-log.ts';

/** Only a line with a colon that is not a scheme's can hold a login. */
const CANDIDATE = /^.*:(?!\/\/).*$/gm;

/** For a format that keeps a file's text, in which someone's login may be quoted. */
export function withoutPasswords(format: Format): Format {
  return {
    name: format.name,
    read(document, context) {
      const text = isStructured(document) ? document.text : maskLogins(document.text);
      return format.read({ ...document, text }, context);
    },
  };
}

function maskLogins(text: string): string {
  let followsUser = false;
  return text.replace(CANDIDATE, (line) => {
    const labelled = labelledField(line.trim());
    // "Password: infected" under a sample's hash is nobody's login.
    const isSecret = labelled?.field === 'password' && followsUser;
    followsUser = labelled?.field === 'username';
    const password = isSecret ? labelled.value : evidentLoginIn(line.trim())?.password;
    if (!password) return line.includes('@') ? maskQuotedLogins(line) : line;
    const at = line.lastIndexOf(password);
    return line.slice(0, at) + MASK + line.slice(at + password.length);
  });
}
