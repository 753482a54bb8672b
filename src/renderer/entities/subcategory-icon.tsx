import { Icon, type IconName } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { subcategoryNamed, type AlertSubcategory } from '#shared/alert-subcategories.ts';

const SUBCATEGORY_ICONS: Record<AlertSubcategory, IconName> = {
  'New domain registered': 'globe',
  'New hostname found': 'globe-network',
  'New email address': 'at',
  'New SSL certificate registered for Lookalike domain': 'endorsed',
  'Page Impersonation': 'applications',
  'Channel Impersonation': 'feed',
  'E-Mail Impersonation': 'envelope',
  'Account Impersonation': 'blocked-person',
  'Confidential Information Leak': 'document-share',
  'Credentials leak': 'key',
  'Account Selling': 'shopping-cart',
  'Personal ID Selling': 'id-number',
  'Personal Information Exposure': 'mugshot',
  'New vulnerability': 'shield',
  'New vulnerable asset found': 'server',
  'Hacktivism activity': 'flag',
  'Underground activity': 'chat',
  'Potential Phishing Page': 'log-in',
  'Targeting Disclosure': 'locate',
};

interface Props {
  subcategory: string | null;
  size?: number;
}

/** An alert with no subcategory, or with one outside the 19, has a general icon. */
export function SubcategoryIcon({ subcategory, size }: Props): ReactElement {
  const known = subcategoryNamed(subcategory);
  const icon = known ? SUBCATEGORY_ICONS[known] : 'issue';
  return <Icon icon={icon} size={size} htmlTitle={known ?? 'Alert'} />;
}
