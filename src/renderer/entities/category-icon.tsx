import { Icon, type IconName } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { intelCategoryNamed, type IntelCategory } from '#shared/intel-categories.ts';

const CATEGORY_ICONS: Record<IntelCategory, IconName> = {
  Ransomware: 'lock',
  'Destructive attack': 'flame',
  'Supply chain': 'truck',
  'Industrial systems': 'oil-field',
  'Mobile threat': 'mobile-phone',
  Espionage: 'eye-open',
  Hacktivism: 'flag',
  'Influence operation': 'chat',
  'Insider threat': 'id-number',
  'Denial of service': 'offline',
  Botnet: 'graph',
  Cryptocurrency: 'bank-account',
  Phishing: 'envelope',
  'Credential theft': 'key',
  'Brand abuse': 'tag',
  Fraud: 'credit-card',
  'Data breach': 'database',
  Vulnerability: 'shield',
  'Cloud threat': 'cloud',
  'Underground market': 'shop',
  'Threat actor': 'people',
  Malware: 'bug',
  Infrastructure: 'globe-network',
  General: 'document',
};

/** A source's own category, outside the 24, has the general icon. */
export function CategoryIcon({ category }: { category: string | null }): ReactElement {
  const known = intelCategoryNamed(category) ?? 'General';
  return <Icon icon={CATEGORY_ICONS[known]} htmlTitle={category ?? known} />;
}
