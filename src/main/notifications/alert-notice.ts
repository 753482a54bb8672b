import type { Alert } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import { PRIORITIES, type Priority } from '#shared/priority.ts';
import { countOf } from '#shared/words.ts';

/** How many alerts a notice names. */
export const NAMED_ALERTS = 3;
const LONGEST_NAME = 110;

/** Their names tend to say whose account or papers were exposed. */
const PERSONAL = /credential|account selling|personal/i;

const MASKS: [pattern: RegExp, replacement: string][] = [
  [/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' '],
  // A word with an address in it may go on to give the password.
  [/\S+(?:@|\[at\])\S+/gi, '(address)'],
  // A query or a fragment may hold a token.
  [/(\/\S*?)[?#]\S+/g, '$1'],
  [/(pass(?:word|wd|phrase)?|pwd|secret|token|key) ?[:=].*/gi, '$1 (hidden)'],
  // So may a long run of letters and digits.
  [/(?=[a-z_]*\d)\w{20,}/gi, '(hidden)'],
  // Some Linux desktops read a notice as markup.
  [/</g, '‹'],
  [/>/g, '›'],
  // There, `&#104;ttp` would also spell out an address that was not defanged.
  [/&(?=#|\w+;)/g, '＆'],
];

export interface Notice {
  title: string;
  body: string;
  /** Where a click leads. */
  route: string;
}

type Named = Pick<Alert, 'id' | 'name' | 'tlp' | 'category' | 'subcategory'>;

export interface Arrivals {
  counts: Partial<Record<Priority, number>>;
  /** The most urgent few. */
  first: Named[];
}

/** One notice for all the alerts that arrived together. */
export function noticeOf({ counts, first }: Arrivals): Notice | undefined {
  const [top] = first;
  if (!top) return undefined;
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const names = first.map(safeName);
  const rest = total > names.length ? [`and ${countOf(total - names.length, 'other')}`] : [];
  return {
    title: headline(counts, total),
    body: [...names, ...rest].join('\n'),
    route: `/incidentmanagement/alert/issue/${top.id}`,
  };
}

function headline(counts: Arrivals['counts'], total: number): string {
  const present = PRIORITIES.toReversed().filter((priority) => counts[priority]);
  if (present.length > 1) {
    const parts = present.map((priority) => countOf(counts[priority] ?? 0, priority, priority));
    return `${countOf(total, 'new alert')}: ${parts.join(', ')}`;
  }
  const kind = present[0] === 'critical' ? 'critical' : `${present[0]}-priority`;
  return total === 1 ? `New ${kind} alert` : countOf(total, `new ${kind} alert`);
}

/** The system shows a notice on a locked screen, and keeps it in a history that is not encrypted. */
function safeName({ id, name, tlp, category, subcategory }: Named): string {
  if (tlp === 'RED' || tlp === 'AMBER+STRICT') return `Alert #${id} (TLP:${tlp})`;
  if (PERSONAL.test(`${category} ${subcategory}`)) return `Alert #${id} (personal data)`;
  const masked = MASKS.reduce(
    (text, [pattern, replacement]) => text.replace(pattern, replacement),
    name.slice(0, LONGEST_NAME * 10),
  );
  const inert = defangText(masked.trim());
  return inert.length > LONGEST_NAME ? `${inert.slice(0, LONGEST_NAME).toWellFormed()}…` : inert;
}
