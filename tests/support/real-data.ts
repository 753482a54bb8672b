import { existsSync } from 'node:fs';
import path from 'node:path';

export const projectRoot = path.resolve(import.meta.dirname, '../..');

/** Public data in its publishers' layouts. It is not ours to ship, so it lives beside the checkout. */
export const realDataFolder = path.resolve(
  projectRoot,
  process.env.WATCHFLOOR_TEST_DATA ?? '../shared/data',
);
export const hasRealData = existsSync(realDataFolder);

export function realFile(name: string) {
  return path.join(realDataFolder, name);
}

export const ATTACK = realFile('mitre-attack/enterprise-attack.json.gz');
export const KEV_2026 = realFile('cisa-kev/known_exploited_vulnerabilities.json');
export const KEV_2025 = realFile('cisa-kev/2025-08-25/known_exploited_vulnerabilities.json');
export const VICTIMS = realFile('ransomware-live/victims-2026-01-to-02.json');

/** Every folder of the real data whose formats Watchfloor imports. */
export const IMPORTABLE_FOLDERS = [
  'cisa-kev',
  'cve-json5',
  'epss',
  'feeds',
  'ioc-text',
  'ip-ranges',
  'misp-eset',
  'misp-feed-infoblox',
  'misp-galaxy',
  'misp-warninglists',
  'mitre-attack',
  'nvd-api',
  'phishing',
  'ransomware-live',
  'ransomwatch',
  'stix-amnesty',
  'stix-oasis',
  'stix-talos',
].map(realFile);
