import { defangIndicator } from '#shared/defang.ts';
import { hasMixedScripts } from '#shared/host-name.ts';

/** What to say beside a punycode domain, given its own letters. */
export function unicodeNote(unicode: string): string {
  const warning = hasMixedScripts(unicode) ? ', a look-alike in mixed scripts' : '';
  return `Displays as ${defangIndicator(unicode)}${warning}`;
}
