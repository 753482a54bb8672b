import { readdirSync, readFileSync } from 'node:fs';
import { realFile } from './real-data.ts';
import type { ReplayServer } from './replay-server.ts';

const GITHUB = 'raw.githubusercontent.com';

/** Where the public collectors look by default. */
export const SERVICES = {
  kev: 'www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json',
  recentVictims: 'api.ransomware.live/v2/recentvictims',
  victimsByMonth: 'api.ransomware.live/v2/victims/',
  groups: 'data.ransomware.live/groups.json',
  breaches: 'haveibeenpwned.com/api/v3/breaches',
  phishing: `${GITHUB}/Phishing-Database/Phishing.Database/master/phishing-domains-ACTIVE.txt`,
  certificates: 'crt.sh/',
  galaxies: `${GITHUB}/MISP/misp-galaxy/main/clusters/`,
  attack: `${GITHUB}/mitre/cti/master/enterprise-attack/enterprise-attack.json`,
  circl: 'www.circl.lu/doc/misp/feed-osint/',
  infoblox: `${GITHUB}/infobloxopen/threat-intelligence/main/indicators/misp/`,
  epss: 'epss.empiricalsecurity.com/epss_scores-current.csv.gz',
  nvd: 'services.nvd.nist.gov/rest/json/cves/2.0',
};

const FILES = {
  [SERVICES.kev]: 'cisa-kev/known_exploited_vulnerabilities.json',
  [SERVICES.recentVictims]: 'ransomware-live/recentvictims-poll-a.json',
  [SERVICES.groups]: 'ransomware-live/groups.json',
  [SERVICES.breaches]: 'hibp/breaches.json',
  [SERVICES.phishing]: 'phishing/phishing-domains-ACTIVE-sample.txt',
  [SERVICES.attack]: 'mitre-attack/enterprise-attack.json.gz',
  [SERVICES.epss]: 'epss/epss_scores-excerpt.csv',
  'www.cisa.gov/cybersecurity-advisories/': 'feeds/cisa-cybersecurity-advisories.xml',
  'www.bleepingcomputer.com/feed/': 'feeds/bleepingcomputer.xml',
  'databreaches.net/feed/': 'feeds/databreaches.xml',
  'www.microsoft.com/en-us/security/blog/feed/': 'feeds/microsoftsecurity.xml',
  'www.crowdstrike.com/en-us/blog/feed': 'feeds/crowdstrike.xml',
};
const FOLDERS = { [SERVICES.galaxies]: 'misp-galaxy', [SERVICES.infoblox]: 'misp-feed-infoblox' };

export function realBytes(name: string) {
  return readFileSync(realFile(name));
}

export function nvdPage(vulnerabilities: unknown[], totalResults = vulnerabilities.length) {
  return { format: 'NVD_CVE', totalResults, vulnerabilities };
}

/** Answers for every public collector from the real data. */
export function replayPublicServices(server: ReplayServer) {
  for (const [start, name] of Object.entries(FILES)) server.serve(start, realBytes(name));
  for (const [start, folder] of Object.entries(FOLDERS)) {
    for (const name of readdirSync(realFile(folder))) {
      server.serve(start + name, realBytes(`${folder}/${name}`));
    }
  }
  server.serve(`${SERVICES.circl}manifest.json`, {});
  server.serve(SERVICES.victimsByMonth, []);
  server.on(SERVICES.certificates, ({ query }) => ({
    body: query.get('q') === 'example' ? realBytes('crtsh/example.com.json') : [],
  }));
  const records = readdirSync(realFile('nvd-api')).flatMap(
    (name) => JSON.parse(realBytes(`nvd-api/${name}`).toString()).vulnerabilities,
  );
  server.on(SERVICES.nvd, ({ query }) => ({ body: nvdPage(query.has('hasKev') ? [] : records) }));
}
