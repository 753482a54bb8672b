import type { AlertSubcategory } from '#shared/alert-subcategories.ts';
import type { Profile } from '#shared/api/profile.ts';
import { allOf, quoted } from '#shared/filter/write-filter.ts';
import type { Priority } from '#shared/priority.ts';
import { unique } from '#shared/words.ts';
import { termForName, type Known } from '../namings.ts';
import * as words from './scene-words.ts';

export const POSTS = 'category:(forum OR chat)';

export interface BuiltInRule {
  id: string;
  name: string;
  description: string;
  subcategory: AlertSubcategory;
  priority: Priority;
  /** A word of each list must stand near the name. */
  lists: string[][];
  /** It also matches when this field bears the organisation's name, whatever the post says. */
  byline?: 'channel.title' | 'author';
}

/** For what fits no other rule. */
export const CATCH_ALL: BuiltInRule = {
  id: 'underground-activity',
  name: 'Other criminal talk',
  description: 'Exploits, phishing kits, checkers or a claimed hack, when no other rule fits.',
  subcategory: 'Underground activity',
  priority: 'low',
  lists: [words.CRIME],
};

/** The most specific comes first. */
export const BUILT_IN_RULES: BuiltInRule[] = [
  {
    id: 'personal-id-selling',
    name: 'Identity papers for sale',
    description: 'An offer of passports, ID cards or full identities.',
    subcategory: 'Personal ID Selling',
    priority: 'high',
    lists: [words.SALE, words.IDENTITY_PAPERS],
  },
  {
    id: 'channel-impersonation',
    name: 'A channel in your name',
    description: 'A channel whose title bears your name, or talk of a fake one.',
    subcategory: 'Channel Impersonation',
    priority: 'medium',
    lists: [words.FAKE, words.CHANNELS],
    byline: 'channel.title',
  },
  {
    id: 'account-impersonation',
    name: 'An account in your name',
    description: 'An author whose handle bears your name, or talk of a fake profile.',
    subcategory: 'Account Impersonation',
    priority: 'medium',
    lists: [words.FAKE, words.PROFILES],
    byline: 'author',
  },
  {
    id: 'account-selling',
    name: 'Accounts or access for sale',
    description: 'An offer of logins, stealer logs or a way into your network.',
    subcategory: 'Account Selling',
    priority: 'high',
    lists: [words.SALE, words.ACCOUNTS],
  },
  {
    id: 'personal-information-exposure',
    name: 'Personal data exposed',
    description: 'Records of customers, patients or staff that are leaked or for sale.',
    subcategory: 'Personal Information Exposure',
    priority: 'high',
    lists: [[...words.LEAK, ...words.SALE], words.PERSONAL_DATA],
  },
  {
    id: 'confidential-information-leak',
    name: 'Company data leaked',
    description: 'Documents, source code or databases that are leaked or for sale.',
    subcategory: 'Confidential Information Leak',
    priority: 'high',
    lists: [[...words.LEAK, ...words.SALE], words.COMPANY_DATA],
  },
  {
    id: 'targeting-disclosure',
    name: 'Named as a target',
    description: 'An attack that is announced, or a search for an insider.',
    subcategory: 'Targeting Disclosure',
    priority: 'high',
    lists: [words.INTENT],
  },
  {
    id: 'hacktivism-activity',
    name: 'Hacktivist claim',
    description: 'A claim of denial of service or defacement.',
    subcategory: 'Hacktivism activity',
    priority: 'medium',
    lists: [words.DISRUPTION],
  },
  CATCH_ALL,
];

export function organisationIn({ names, brands }: Profile): Known {
  return {
    names: unique([...names, ...brands.flatMap(({ name, keywords }) => [name, ...keywords])]),
    domains: unique(brands.flatMap(({ domains }) => domains)),
  };
}

/** The rule in the filter language, which cannot say that its words must be near the name. */
export function filterOf({ lists, byline }: BuiltInRule, { names, domains }: Known): string {
  const us = [...names.map(termForName), ...domains.map(quoted)].join(' OR ');
  const inWords = allOf(us, ...lists.map((list) => list.map(termOf).join(' OR ')));
  return `${POSTS} AND ${byline && us ? `(${byline}:(${us}) OR ${inWords})` : inWords}`;
}

function termOf(word: string): string {
  if (/^[\p{L}\d]+\*?$/u.test(word)) return word;
  return word.endsWith('*') ? `${quoted(word.slice(0, -1))}*` : quoted(word);
}
