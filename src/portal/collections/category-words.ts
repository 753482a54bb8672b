// The words that give a report its category. `*` stands for any letters, and `#` for a number.
// A plural matches too. Punctuation in a report counts as a space. Earlier rows win ties.
import type { IntelCategory } from '#shared/intel-categories.ts';

export const CATEGORY_WORDS: [IntelCategory, string][] = [
  ['Ransomware', 'ransomware, ransom, raas, leak site, double extortion'],
  ['Destructive attack', '*wiper, destructive, sabotage, killdisk'],
  ['Supply chain', 'supply chain, malicious package, dependency confusion, npm, pypi'],
  ['Industrial systems', 'ics, scada, plc, industrial control, operational technology'],
  ['Mobile threat', 'android, iphone, ipados, mobile malware, mobile spyware, stalkerware'],
  ['Espionage', '*espionage, spyware, spying, state sponsored, nation state, apt, apt#'],
  ['Hacktivism', 'hacktivis*, defacement, defaced'],
  ['Influence operation', 'disinformation, misinformation, propaganda, influence operation'],
  ['Insider threat', 'insider, rogue employee'],
  ['Denial of service', 'ddos, denial of service, booter'],
  ['Botnet', 'botnet, mirai'],
  ['Cryptocurrency', 'cryptocurrenc*, cryptojacking, cryptomin*, coinminer, drainer'],
  [
    'Phishing',
    '*phishing, smishing, vishing, quishing, phaas, evilginx, business email compromise',
  ],
  ['Credential theft', '*stealer, credential, keylogger, password spraying, account takeover'],
  ['Brand abuse', 'lookalike, typosquat*, impersonat*, brand abuse, counterfeit'],
  ['Fraud', 'fraud*, scam, scammer, carding, skimmer, money mule, pig butchering'],
  ['Data breach', 'data breach, data leak, data theft, stolen data, extortion'],
  ['Vulnerability', 'vulnerabilit*, cve, zero day, 0day, exploit, exploited, exploitation'],
  ['Cloud threat', 'kubernetes, saas, aws, azure, entra, cloud account, cloud environment'],
  ['Underground market', 'dark web, darknet, underground, access broker'],
];

/** These words are in most reports, so they count only when no other word is. */
export const CATCH_ALL_WORDS: [IntelCategory, string][] = [
  ['Malware', 'malware, backdoor, trojan, rat, loader, rootkit, implant, worm, virus, web shell'],
  ['Threat actor', 'threat actor, threat group, hacking group, intrusion set, uat#, unc#'],
  ['Infrastructure', 'infrastructure, c2, command and control, bulletproof, tds, dga, rdga'],
];
