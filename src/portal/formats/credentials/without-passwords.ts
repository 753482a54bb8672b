import type { Drafts, Format, Part } from '../format.ts';
import { isStructured } from '../indicators/plain-text.ts';
import type { Document } from '../reading/document.ts';
import { MASK, maskQuotedLogins } from '../reading/password-masks.ts';
import { evidentLoginIn } from './login-lines.ts';
import { labelledField } from './stealer-log.ts';

/** Only a line with a colon that is not a scheme's can hold a login. */
const CANDIDATE = /^.*:(?!\/\/).*$/gm;

/** For a format that keeps a file's text, in which someone's login may be quoted. */
export function withoutPasswords(format: Format): Format {
  const masked: Format = {
    name: format.name,
    read: (document, context) => format.read(maskedDocument(document), context),
  };
  if (!format.inParts) return masked;
  return {
    ...masked,
    inParts(head, context) {
      const reading = format.inParts?.(maskedDocument(head), context);
      return reading && { ...reading, start: () => maskedReader(reading.start()) };
    },
  };
}

function maskedDocument(document: Document): Document {
  return isStructured(document) ? document : { ...document, text: maskLogins(document.text) };
}

function maskedReader(read: (part: Part) => Drafts): (part: Part) => Drafts {
  return (part) => read({ ...part, text: maskLogins(part.text) });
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
