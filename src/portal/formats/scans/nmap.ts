import { DomUtils, parseDocument } from 'htmlparser2';
import type { PortRange, StatedCve } from '#shared/api/assets.ts';
import { exactHostOf } from '#shared/exact-host.ts';
import { networkOf, type Network } from '#shared/indicators/addresses.ts';
import { distinctBy } from '#shared/words.ts';
import { cveIdOf } from '../cve-id.ts';
import { FileError, type Format, type Problem } from '../format.ts';
import { assertWholeXml, rootName } from '../reading/xml.ts';
import { addressesIn, draftsOfScan } from './scan.ts';
import type { ScannedHost, ScannedPort } from './scan.ts';

type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

const LAST_PORT = 65_535;
/** With these, a host that is missing from the results may only have been left out. */
const HIDES_HOSTS = /\s--?(?:exclude|excludefile|open|sL|resume)\b/;
/** The address after one of these is not a target. */
const TAKES_ADDRESS = /^--?(?:S|D|sI|b|dns-servers|proxies|o[ANGSX]|iL)$/;
const CVE_WITH_SCORE = /(?<![\w:/-])(CVE-\d{4}-\d{4,19})\b(?:[ \t]+(\d\d?\.\d)\b)?/gi;

export const nmap: Format = {
  name: 'nmap XML',
  read({ text }) {
    if (rootName(text) !== 'nmaprun') return undefined;
    assertWholeXml(text, 'scan');
    const runs = DomUtils.getElementsByTagName('nmaprun', parseDocument(text, { xmlMode: true }));
    const [run] = runs;
    if (!run) return undefined;
    if (runs.length > 1) throw new FileError('holds several scans. Import each as its own file');

    const date = timeOf(run.attribs.start);
    const hosts: ScannedHost[] = [];
    const skipped: Problem[] = [];
    for (const [index, element] of all(run, 'host').entries()) {
      const found = hostsOf(element, date);
      if (found) hosts.push(...found);
      else skipped.push({ record: `host ${index + 1}`, reason: 'It has no IP address' });
    }
    const probed = all(run, 'scaninfo').flatMap(rangesOf);
    const searched = { domains: [], networks: targetsOf(run) };
    return draftsOfScan({ tool: 'nmap', date, hosts, probed, searched }, skipped);
  },
};

function all(parent: Element, name: string): Element[] {
  return DomUtils.getElementsByTagName(name, parent.children);
}

function attributesOf(parent: Element, name: string): Partial<Record<string, string>> {
  return all(parent, name)[0]?.attribs ?? {};
}

function timeOf(seconds = ''): string | undefined {
  return /^[1-9]\d{8,9}$/.test(seconds)
    ? new Date(Number(seconds) * 1000).toISOString()
    : undefined;
}

function rangesOf({ attribs: { protocol = '', services = '' } }: Element): PortRange[] {
  return [...services.matchAll(/(\d+)(?:-(\d+))?/g)].map(([, from, to = from]) => ({
    protocol,
    from: Number(from),
    to: Number(to),
  }));
}

/** nmap lists a host that is down only when it is verbose, so its command line says the rest. */
function targetsOf(run: Element): Network[] {
  const { args = '' } = run.attribs;
  if (HIDES_HOSTS.test(args) || attributesOf(run, 'finished').exit !== 'success') return [];
  const words = args.split(/\s+/);
  return words.flatMap((word, at) =>
    TAKES_ADDRESS.test(words[at - 1] ?? '') ? [] : (networkOf(word) ?? []),
  );
}

/** One for each name that the host was asked for by. */
function hostsOf(host: Element, started: string | undefined): ScannedHost[] | undefined {
  const written = all(host, 'address').filter(({ attribs }) => attribs.addrtype !== 'mac');
  const addresses = addressesIn(written.map(({ attribs }) => attribs.addr));
  if (addresses.length === 0) return undefined;
  const { state = 'up' } = attributesOf(host, 'status');
  if (state !== 'up' && state !== 'down') return [];

  const namesOfType = (type: string): string[] =>
    all(host, 'hostname').flatMap(({ attribs }) =>
      attribs.type === type ? (exactHostOf(attribs.name ?? '') ?? []) : [],
    );
  const asked = namesOfType('user');
  const ports = all(host, 'port').flatMap(portOf);
  return (asked.length > 0 ? asked : addresses.slice(0, 1)).map((name) => ({
    name,
    addresses,
    aliases: namesOfType('PTR').filter((alias) => alias !== name),
    date: timeOf(host.attribs.endtime) ?? started,
    isUp: state === 'up',
    isPartial: host.attribs.timedout === 'true' || all(host, 'ports').length === 0,
    ports,
  }));
}

function portOf(port: Element): ScannedPort[] {
  const number = Number(port.attribs.portid);
  if (!Number.isInteger(number) || number < 0 || number > LAST_PORT) return [];
  const { name, product, version, tunnel } = attributesOf(port, 'service');
  const cpes = all(port, 'cpe').map((cpe) => DomUtils.textContent(cpe).trim());
  const cpe = cpes.find((each) => each.startsWith('cpe:/a:')) ?? cpes[0] ?? null;
  const scripts = all(port, 'script');
  const title = scripts.find(({ attribs }) => attribs.id === 'http-title');
  const [titleText] = title
    ? all(title, 'elem').filter(({ attribs }) => attribs.key === 'title')
    : [];
  const cves = distinctBy(scripts.flatMap(cvesOf), (cve) => cve.name);
  return [
    {
      number,
      protocol: port.attribs.protocol ?? 'tcp',
      isOpen: attributesOf(port, 'state').state === 'open',
      service: name && tunnel ? `${tunnel}/${name}` : name,
      title: titleText && DomUtils.textContent(titleText).trim(),
      products: product ? [{ name: product, version: version ?? null, cpe }] : [],
      cves: cves.length > 0 || scripts.some(looksForCves) ? cves : undefined,
    },
  ];
}

function looksForCves({ attribs }: Element): boolean {
  return attribs.id === 'vulners';
}

/** The `vuln` scripts also name the CVEs that they tested for and did not find. */
function cvesOf(script: Element): StatedCve[] {
  const { output = '' } = script.attribs;
  if (looksForCves(script)) {
    const tabled = all(script, 'table').flatMap(cveInTable);
    return tabled.length > 0 ? tabled : cvesIn(output);
  }
  const verdicts = output.split(/(?=\bState: )/).slice(1);
  const found = verdicts.filter((verdict) => /^State: (?:LIKELY )?VULNERABLE/.test(verdict));
  const ids = found.map((verdict) => /IDs:.*/.exec(verdict)?.[0] ?? '');
  return cvesIn(ids.join(' ').replaceAll('CVE:', ' '));
}

function cveInTable(table: Element): StatedCve[] {
  const cells = DomUtils.getElementsByTagName('elem', table.children, false);
  const values = new Map(
    cells.map((cell) => [cell.attribs.key, DomUtils.textContent(cell).trim()]),
  );
  const name = cveIdOf(values.get('id') ?? '');
  return name ? [{ name, cvss: scoreOf(values.get('cvss')) }] : [];
}

function cvesIn(text: string): StatedCve[] {
  return [...text.matchAll(CVE_WITH_SCORE)].map(([, name = '', score]) => ({
    name: name.toUpperCase(),
    cvss: scoreOf(score),
  }));
}

function scoreOf(text: string | undefined): number | null {
  const score = Number(text);
  return score > 0 && score <= 10 ? score : null;
}
