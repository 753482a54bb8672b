import { hostNameOf } from '#shared/host-name.ts';
import type { ProfileField } from './profile-draft.ts';

export interface FieldDescription {
  field: ProfileField;
  label: string;
  help: string;
  placeholder: string;
  /** What a suggestion's count is a count of, in the singular and the plural. */
  counted: [string, string];
  /** Turns typed text into a value, or into nothing if it is not one. Absent for closed lists. */
  accept?: (text: string) => string | undefined;
  /** Enter takes the typed text, not the best suggestion, which here would be some other company. */
  prefersTyped?: boolean;
}

const CLAIMS: [string, string] = ['leak-site claim', 'leak-site claims'];

function anyText(text: string): string | undefined {
  return text.trim() || undefined;
}

export const PROFILE_FIELDS: FieldDescription[] = [
  {
    field: 'names',
    label: 'Names',
    help: 'Trading names and subsidiaries too. A leak-site claim that names one raises an alert.',
    placeholder: 'Add a name',
    counted: CLAIMS,
    accept: anyText,
    prefersTyped: true,
  },
  {
    field: 'domains',
    label: 'Domains',
    help: 'Subdomains are covered.',
    placeholder: 'Add a domain',
    counted: CLAIMS,
    accept: hostNameOf,
    prefersTyped: true,
  },
  {
    field: 'industry_sectors',
    label: 'Sectors',
    help: 'Sectors and countries decide what is relevant to you. They raise no alerts.',
    placeholder: 'Add a sector',
    counted: CLAIMS,
  },
  {
    field: 'locations',
    label: 'Countries',
    help: 'A region covers its countries.',
    placeholder: 'Add a country or region',
    counted: CLAIMS,
  },
  {
    field: 'technologies',
    label: 'Technologies',
    help: 'A vendor or a product. A known-exploited vulnerability in one raises an alert.',
    placeholder: 'Add a vendor or product',
    counted: ['vulnerability', 'vulnerabilities'],
    accept: anyText,
  },
];
