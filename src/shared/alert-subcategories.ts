export const ALERT_SUBCATEGORIES = [
  'New domain registered',
  'New hostname found',
  'New email address',
  'New SSL certificate registered for Lookalike domain',
  'Page Impersonation',
  'Channel Impersonation',
  'E-Mail Impersonation',
  'Account Impersonation',
  'Confidential Information Leak',
  'Credentials leak',
  'Account Selling',
  'Personal ID Selling',
  'Personal Information Exposure',
  'New vulnerability',
  'New vulnerable asset found',
  'Hacktivism activity',
  'Underground activity',
  'Potential Phishing Page',
  'Targeting Disclosure',
] as const;
export type AlertSubcategory = (typeof ALERT_SUBCATEGORIES)[number];

export function subcategoryNamed(name: string | null): AlertSubcategory | undefined {
  const sought = name?.trim().toLowerCase();
  return ALERT_SUBCATEGORIES.find((known) => known.toLowerCase() === sought);
}
