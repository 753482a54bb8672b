import { attack } from './attack.ts';
import { crtSh } from './crt-sh.ts';
import { credentialLines, credentialTable, stealerLog } from './credentials/credentials.ts';
import { withoutPasswords } from './credentials/without-passwords.ts';
import { breaches } from './breaches.ts';
import { cveJson } from './cve-json.ts';
import { epss } from './epss.ts';
import { mispFeedHashes, mispFeedManifest } from './exchange/misp-feed.ts';
import { mispEvents } from './exchange/misp.ts';
import { stix } from './exchange/stix.ts';
import { atomFeed, rdfFeed, rssFeed } from './feeds/feeds.ts';
import { forumFeed } from './feeds/forum-feed.ts';
import { FileError } from './format.ts';
import type { Drafts, Format, FormatContext, PartReading } from './format.ts';
import { galaxy } from './galaxy.ts';
import { indicatorList } from './indicators/indicator-list.ts';
import { indicatorTable } from './indicators/indicator-table.ts';
import { writeUp } from './indicators/write-up.ts';
import { kevCsv, kevJson } from './kev.ts';
import { leakSiteGroups } from './leak-site-groups.ts';
import { rangeList, warningList } from './network-lists.ts';
import { nvd } from './nvd.ts';
import { ransomwareLiveVictims, ransomwatchPosts } from './ransomware-live.ts';
import { readDocument, type Document } from './reading/document.ts';
import { describeHtmlPage } from './reading/html-page.ts';
import { httpx } from './scans/httpx.ts';
import { nmap } from './scans/nmap.ts';
import { ownHostList, subfinder } from './scans/subfinder.ts';
import { signalLines } from './signal-lines/signal-lines.ts';
import { telegramUpdates } from './telegram/bot-updates.ts';
import { telegramExport } from './telegram/desktop-export.ts';

/** From the strictest to the loosest: ATT&CK is STIX too, and any text can hold a hash. */
const FORMATS: Format[] = [
  attack,
  stix,
  mispEvents,
  mispFeedManifest,
  mispFeedHashes,
  kevJson,
  ransomwareLiveVictims,
  kevCsv,
  galaxy,
  cveJson,
  nvd,
  epss,
  ransomwatchPosts,
  leakSiteGroups,
  crtSh,
  breaches,
  telegramUpdates,
  telegramExport,
  rssFeed,
  atomFeed,
  rdfFeed,
  nmap,
  httpx,
  subfinder,
  signalLines,
  credentialTable,
  stealerLog,
  ownHostList,
  credentialLines,
  warningList,
  rangeList,
  withoutPasswords(indicatorTable),
  withoutPasswords(indicatorList),
  withoutPasswords(writeUp),
];

/** These cannot be told by content, and are read only when a collector names them. */
const BY_NAME_ONLY: Format[] = [forumFeed];

const READABLE =
  'ATT&CK, STIX 2, MISP, KEV, CVE, NVD and EPSS files, leak-site lists, crt.sh certificates, feeds, breach lists, Telegram exports, JSON Lines signals, leaked credentials, nmap, httpx and subfinder output, and lists of indicators or ranges';

/**
 * Tells a file's format by its content and reads all of it, or throws a `FileError`. A collector
 * names the formats that it expects, so that a service's error text is never read as indicators.
 */
export function readFile(
  bytes: Uint8Array,
  name: string,
  expected?: string[],
  context: FormatContext = { ownDomains: [] },
): Drafts & { format: string } {
  const document = readDocument(bytes, name);
  for (const format of candidates(expected)) {
    const drafts = format.read(document, context);
    if (drafts) return { ...drafts, format: format.name };
  }
  throw refusal(document, expected);
}

export type LineReading = PartReading & { format: string };

/** Tells a line format by the first part of a long file. Any other file has to be read whole. */
export function lineFormatOf(
  head: Document,
  expected: string[] | undefined,
  context: FormatContext,
): LineReading | undefined {
  for (const format of candidates(expected)) {
    const reading = format.inParts?.(head, context);
    if (reading) return { ...reading, format: format.name };
    if (!format.inParts && format.read(head, context)) return undefined;
  }
  return undefined;
}

function candidates(expected: string[] | undefined): Format[] {
  if (!expected) return FORMATS;
  return [...FORMATS, ...BY_NAME_ONLY].filter(({ name }) => expected.includes(name));
}

function refusal({ text, json, jsonProblem }: Document, expected?: string[]): FileError {
  if (jsonProblem) return new FileError(jsonProblem);
  if (Array.isArray(json) && json.length === 0) return new FileError('is an empty list');

  const page = describeHtmlPage(text);
  if (page) {
    return new FileError(`is ${page}, not data. The download probably failed; fetch it again`);
  }
  if (expected) return new FileError(`is not in the expected format (${expected.join(', ')})`);

  const kind = json === undefined ? 'text' : 'JSON';
  return new FileError(
    `is ${kind} in an unknown format. Watchfloor reads ${READABLE}`,
    'UnknownFormat',
  );
}
