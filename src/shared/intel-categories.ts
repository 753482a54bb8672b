import { squash } from './words.ts';

export const INTEL_CATEGORIES = [
  'Ransomware',
  'Destructive attack',
  'Supply chain',
  'Industrial systems',
  'Mobile threat',
  'Espionage',
  'Hacktivism',
  'Influence operation',
  'Insider threat',
  'Denial of service',
  'Botnet',
  'Cryptocurrency',
  'Phishing',
  'Credential theft',
  'Brand abuse',
  'Fraud',
  'Data breach',
  'Vulnerability',
  'Cloud threat',
  'Underground market',
  'Threat actor',
  'Malware',
  'Infrastructure',
  'General',
] as const;
export type IntelCategory = (typeof INTEL_CATEGORIES)[number];

/** The category that a name stands for, whatever its case and punctuation. */
export function intelCategoryNamed(name: string | null): IntelCategory | undefined {
  const wanted = squash(name ?? '');
  return INTEL_CATEGORIES.find((category) => squash(category) === wanted);
}
