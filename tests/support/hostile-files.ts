// A file in every format, with markup, script and a formula in each field that takes text.
import { attackDomain } from './invented-attack.ts';
import { cluster, clusterValue, cveRecord, epssList, leakSite } from './invented-catalogues.ts';
import { attackRelationship, kevEntry, kevRelease, victim } from './invented-data.ts';
import { mispEvent, stixBundle, stixObject } from './invented-exchange.ts';
import { certificateRow, LARKFIELD } from './invented-hosts.ts';
import { httpxLine, nmapHost, nmapPort, nmapRun } from './invented-scans.ts';
import { jsonLines, rssItem } from './invented-signals.ts';

/** Whatever reads the payload as HTML makes an element of this class. */
export const MARKUP = '<i class=hostile>';
export const PAYLOAD = `=1+1 ${MARKUP}{b|rich};=2+2 "'><img class=hostile src=x onerror=alert(1)><script>alert(1)</script>`;

export const HOSTILE_PROFILE = {
  names: ['Larkfield'],
  technologies: ['Bastionware'],
  brands: [LARKFIELD],
};

const CVE = 'CVE-2099-0001';
const HOST = 'vpn.larkfield.example';
const NOW = new Date().toISOString();
const TODAY = NOW.slice(0, 10);

let made = 0;
/** Each is different, so that no two records are taken for one. */
const text = (word = '') => `${PAYLOAD} ${word}${word && ' '}n${made++}`;
const texts = (...names: string[]) => Object.fromEntries(names.map((name) => [name, text()]));
const lists = (...names: string[]) => Object.fromEntries(names.map((name) => [name, [text()]]));
const link = () => `https://source.example/${text().replaceAll(' ', '+')}`;
const escaped = (value: string) => value.replace(/[&<>"']/g, (each) => `&#${each.charCodeAt(0)};`);
const xml = () => escaped(text());
/** For a field that holds HTML: the payload as its text, and again as its markup. */
const html = () => `${escaped(text())} ${text()}`;
const english = () => [{ lang: 'en', value: text() }];

function csv(row: Record<string, unknown>) {
  const cells = Object.values(row).map((cell) => `"${String(cell).replaceAll('"', '""')}"`);
  return `${Object.keys(row).join(',')}\n${cells.join(',')}\n`;
}

function kev(cve: string) {
  const prose = texts('product', 'vulnerabilityName', 'shortDescription', 'requiredAction');
  const rest = texts('knownRansomwareCampaignUse', 'notes');
  const vendorProject = cve === CVE ? 'Bastionware' : text();
  return kevEntry(cve, { ...prose, ...rest, ...lists('cwes'), vendorProject, dateAdded: TODAY });
}

function attack() {
  const { object, tactic, technique, release } = attackDomain(undefined, NOW);
  const details = () => ({
    ...texts('description', 'x_mitre_detection'),
    ...lists('aliases', 'x_mitre_aliases', 'x_mitre_platforms'),
  });
  const step = tactic('TA9001', text());
  const lure = technique('T9001', text(), [step], details());
  const group = object('intrusion-set', 'G9001', text(), details());
  const kit = object('malware', 'S9001', text(), details());
  group.external_references.push({ ...texts('source_name', 'description'), url: link() });
  const uses = [lure, kit].map((used) => attackRelationship(group, 'uses', used));
  return release([step], lure, group, kit, ...uses);
}

function stix() {
  const named = () => ({ ...texts('name', 'description'), ...lists('aliases', 'labels') });
  const author = stixObject('identity', 1, { ...named(), ...lists('sectors') });
  const traits = { ...lists('goals', 'malware_types'), ...texts('primary_motivation') };
  const kinds = ['threat-actor', 'malware', 'campaign', 'attack-pattern', 'vulnerability'];
  const subjects = [
    ...kinds.map((kind) => stixObject(kind, 2, { ...named(), ...traits })),
    stixObject('indicator', 3, { ...named(), pattern: "[domain-name:value = 'bad.example']" }),
    stixObject('indicator', 4, { ...named(), ...texts('pattern', 'pattern_type') }),
    stixObject('mutex', 5, texts('name')),
    stixObject('file', 6, texts('name')),
  ];
  const report = stixObject('report', 7, {
    ...named(),
    ...lists('report_types'),
    published: NOW,
    created_by_ref: author.id,
    object_refs: subjects.map(({ id }) => id),
    external_references: [{ ...texts('source_name', 'description'), url: link() }],
  });
  return stixBundle(author, ...subjects, report);
}

function misp() {
  const attribute = (type: string, value = text()) => ({
    ...texts('comment', 'category', 'object_relation'),
    type,
    value,
  });
  const types = ['mutex', 'filename', 'text', 'comment', text()];
  return mispEvent(1, {
    info: text(),
    Orgc: texts('name'),
    Tag: [texts('name'), { name: `misp-galaxy:threat-actor="${text()}"` }],
    Attribute: [...types.map((type) => attribute(type)), attribute('url', link())],
    Object: [{ ...texts('name', 'comment'), Attribute: [attribute('domain', 'bad.example')] }],
    EventReport: [texts('name', 'content')],
  });
}

function galaxy(type: string) {
  const targets = lists('synonyms', 'cfr-suspected-victims', 'cfr-target-category', 'type');
  const origin = texts('country', 'motive', 'cfr-type-of-incident', 'cfr-suspected-state-sponsor');
  const meta = { ...targets, ...origin, refs: [link(), text()] };
  const value = clusterValue(text(), meta, texts('description'));
  return { ...cluster(type, [value]), ...texts('name', 'source', 'description') };
}

function cveFile() {
  return cveRecord(CVE, {
    title: text(),
    providerMetadata: texts('shortName'),
    descriptions: english(),
    affected: [texts('vendor', 'product', 'packageName')],
    problemTypes: [{ descriptions: [texts('cweId', 'description')] }],
    metrics: [{ cvssV3_1: { baseScore: 9.1, ...texts('vectorString', 'baseSeverity') } }],
    references: [{ url: link(), name: text(), ...lists('tags') }],
  });
}

function nvd() {
  const cpeMatch = [{ vulnerable: true, criteria: `cpe:2.3:a:${text()}:${text()}:1` }];
  const score = { source: text(), cvssData: { baseScore: 4.3, vectorString: text() } };
  const record = {
    id: CVE,
    ...texts('vulnStatus', 'cisaVulnerabilityName', 'cisaRequiredAction'),
    descriptions: english(),
    metrics: { cvssMetricV31: [score] },
    weaknesses: [{ description: english() }],
    configurations: [{ nodes: [{ cpeMatch }] }],
    references: [{ url: link(), ...lists('tags') }],
  };
  return { format: 'NVD_CVE', vulnerabilities: [{ cve: record }] };
}

function signal() {
  const prose = texts('id', 'title', 'text', 'summary', 'ai_summary', 'translated_text');
  const subjects = lists('threatactor', 'malwarekit', 'vulnerability', 'attcks', 'technologies');
  return jsonLines({
    ...prose,
    ...texts('language', 'link', 'collector', 'category', 'author', PAYLOAD),
    ...lists('tags'),
    timestamp: NOW,
    thread: texts('title', 'path'),
    channel: texts('title'),
    attributes: lists('email', 'ip', 'hostname'),
    credential: texts('username', 'domain', 'hostname', 'url', 'password'),
    catalog: { source: text(), ...subjects, ...lists('locations', 'industry_sectors') },
  });
}

function feeds() {
  const about = (host: string) => `<title>${xml()}</title><link>https://${host}.example/</link>`;
  const item = () =>
    rssItem({
      title: escaped(html()),
      description: escaped(html()),
      link: escaped(link()),
      author: xml(),
      category: xml(),
      guid: xml(),
    });
  const entry = `<id>${xml()}</id><title>${xml()}</title><summary type="html">${escaped(html())}</summary>
    <content>${xml()}</content><author><name>${xml()}</name></author><category term="${xml()}"/>`;
  const rdf = 'xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"';
  return {
    rss: `<rss version="2.0"><channel>${about('rss')}<description>${xml()}</description>${item()}</channel></rss>`,
    atom: `<feed xmlns="http://www.w3.org/2005/Atom">${about('atom')}<entry>${entry}</entry></feed>`,
    rdf: `<rdf:RDF ${rdf} xmlns="http://purl.org/rss/1.0/"><channel>${about('rdf')}</channel>${item()}</rdf:RDF>`,
  };
}

function telegram() {
  const when = { date: Math.floor(Date.now() / 1000) };
  const chat = { id: 1, ...texts('title', 'username') };
  const extras = { entities: [texts('url')], document: texts('file_name') };
  const post = { message_id: 1, chat, ...when, ...extras, ...texts('text', 'author_signature') };
  const message = { id: 2, type: 'message', date: NOW, ...texts('from', 'author', 'file_name') };
  const messages = [{ ...message, text: [text(), texts('text', 'href')] }];
  return {
    updates: { ok: true, result: [{ update_id: 1, channel_post: post }] },
    chat: { id: 2, name: text(), type: 'public_channel', messages },
  };
}

function exposure() {
  const service = `<service name="${xml()}" product="${xml()}" version="${xml()}" extrainfo="${xml()}"/>`;
  const port = nmapPort(443, `${service}<script id="vulners" output="${CVE} 9.8 ${xml()}"/>`);
  const site = () => `https://${HOST}/${MARKUP.replace(' ', '/')}`;
  const email = (name: string) => `${name}@larkfield.example`;
  const probe = { ...texts('title', 'webserver', 'location'), ...lists('tech', 'cname') };
  return {
    nmap: nmapRun({ day: TODAY, args: xml() }, nmapHost(HOST, '192.0.2.1', port)),
    httpx: httpxLine(`https://${HOST}:8443`, probe),
    subfinder: jsonLines({ host: HOST, input: 'larkfield.example', source: text() }),
    hosts: `# ${text()}\nwww.larkfield.example\n`,
    logins: csv({ email: email('ann'), url: link(), ...texts('password', 'source') }),
    stealer: `Stealer: ${text()}\nComputer Name: ${text()}\n\nURL: ${site()}\nUsername: =${MARKUP.replace(' ', '/')}\nPassword: ${text()}\nApplication: ${text()}\n`,
    combo: `${site()}:${email('bo')}:${text()}\nhttps://${HOST}/:${email('cy')}:${text()}\n`,
  };
}

function leakSites() {
  const claim = { ...texts('group', 'description', 'domain'), claim_url: link(), discovered: NOW };
  const post = texts('post_title', 'group_name', 'description', 'website', 'country', 'post_url');
  return {
    victims: [
      victim(text('Larkfield'), claim),
      victim(text(), { ...claim, ...texts('country', 'activity') }),
    ],
    posts: [{ ...post, discovered: NOW }],
    groups: [leakSite(text(), { ...texts('altname', 'description', 'meta'), ...lists('profile') })],
  };
}

function contents() {
  const breach = { ...texts('Name', 'Title', 'Domain'), ...lists('DataClasses'), PwnCount: 1 };
  const certificate = certificateRow(`larkfield-login.example\n${text()}`);
  return {
    attack: attack(),
    stix: stix(),
    misp: { Event: misp() },
    manifest: { [misp().uuid]: { info: text(), Orgc: texts('name'), timestamp: '1772445600' } },
    kev: kevRelease([kev(CVE)]),
    kevTable: csv(kev('CVE-2099-0002')),
    actors: galaxy('threat-actor'),
    tools: galaxy('tool'),
    cve: cveFile(),
    nvd: nvd(),
    epss: epssList(TODAY, `${CVE},0.5,0.5`, `${MARKUP},0.5,0.5`),
    certificates: [{ ...certificate, ...texts('issuer_name', 'serial_number') }],
    breaches: [{ ...breach, Description: html(), BreachDate: TODAY, AddedDate: NOW }],
    signal: signal(),
    account: jsonLines({ credential: { ...texts('username', 'password'), hostname: HOST } }),
    warnings: { ...texts('name', 'description'), type: 'cidr', list: ['198.51.100.0/24', text()] },
    ranges: `# ${text('vpn')}\n198.51.100.0/25\n198.51.100.128/25\n`,
    table: csv({ indicator: '198.51.100.7', ...texts('description', 'tags') }),
    list: `# ${text()}\n198.51.100.8 # ${text()}\n198.51.100.9\n`,
    writeUp: `${text()}\n\n${text()}\nIt was seen to call hxxp://bad[.]example/in, ${text()}\n`,
    ...leakSites(),
    ...feeds(),
    ...telegram(),
    ...exposure(),
  };
}

export const HOSTILE_FILES = Object.entries(contents()).map(([name, content]) => ({
  name: `=${MARKUP} ${name}`,
  text: typeof content === 'string' ? content : JSON.stringify(content),
}));
