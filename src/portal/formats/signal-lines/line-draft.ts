import { refang } from '#shared/refang.ts';
import { squash, unique, wordsOf } from '#shared/words.ts';
import { digestOf } from '../../store/digest.ts';
import { findLocation } from '../../vocabularies/locations.ts';
import { findSector } from '../../vocabularies/sectors.ts';
import { latest, UNDATED, type EntryName, type SignalDraft } from '../format.ts';
import { maskJson, protectPassword, type Masker } from '../reading/password-masks.ts';
import { remembering } from '../reading/remembering.ts';
import { singleSpaced } from '../reading/text-schemas.ts';
import { titleFrom } from '../reading/titles.ts';
import type { SignalLine } from './line-schema.ts';

type Fields = SignalDraft['fields'];

const squashed = remembering(squash);

/** Nothing if the line has nothing to show. */
export function draftOf(
  line: SignalLine,
  original: unknown,
  mask: Masker,
): SignalDraft | undefined {
  const masked = (text: string | undefined): string | undefined => text && mask(text);
  const { catalog, thread, attributes } = line;
  const credential = credentialOf(line, mask);
  const text = masked(line.text);
  const title =
    masked(line.title ?? thread.title) ??
    credential?.username ??
    attributes.email[0] ??
    titleFrom(text);
  if (!title) return undefined;

  const timestamp = line.undated
    ? undefined
    : (line.timestamp ?? line.published_at ?? line.updated_at);
  const channel = masked(line.channel.title ?? line.channel_title);
  const fields: Fields = {
    title: singleSpaced(title),
    text,
    summary: masked(line.summary),
    ai_summary: masked(line.ai_summary),
    translated_text: masked(line.translated_text),
    language: line.language,
    timestamp: timestamp ?? UNDATED,
    undated: !timestamp,
    published_at: line.published_at ?? timestamp,
    updated_at: line.updated_at,
    link: masked(line.link && refang(line.link)),
    collector: line.collector ?? 'import',
    category: (line.category ?? catalog.category)?.toLowerCase() ?? categoryOf(line),
    author: line.author,
    tlp: line.tlp,
    tags: tagsOf(line).map(mask),
    thread:
      thread.title || thread.path
        ? { title: masked(thread.title), path: masked(thread.path) }
        : null,
    channel: channel ? { title: channel } : null,
    credential,
    attributes: {
      email: attributes.email.map(refang),
      ip: attributes.ip.map(refang),
      hostname: attributes.hostname.map(refang),
    },
  };
  return {
    // Collectors number their records separately, so an id is only unique within its source.
    key: digestOf([squashed(catalog.source ?? ''), squashed(fields.collector), line.id ?? fields]),
    date: latest([timestamp, line.updated_at]),
    fields,
    entities: entitiesOf(line),
    original: maskJson(original, mask),
  };
}

export function sourceNamed(name: string): EntryName {
  return { collection: 'sources', identity: `signals:${squashed(name) || name}` };
}

function credentialOf({ credential }: SignalLine, mask: Masker): Fields['credential'] {
  if (!credential) return null;
  const { leaked_password: leaked, password, hash, url, ...account } = credential;
  return { ...account, url: url && mask(url), ...protectPassword(leaked ?? password, hash) };
}

function categoryOf({
  credential,
  thread,
  channel,
  channel_title: channelTitle,
}: SignalLine): string {
  if (credential) return 'credential';
  if (thread.title) return 'forum';
  return channel.title || channelTitle ? 'chat' : 'post';
}

/** The line knows actors and malware only by name, so they become tags, which link when they can. */
function tagsOf({ tags, catalog }: SignalLine): string[] {
  const { threatactor, malwarekit, vulnerability, attcks } = catalog;
  return unique([...tags, ...threatactor, ...malwarekit, ...vulnerability, ...attcks]);
}

function entitiesOf({ catalog }: SignalLine): EntryName[] {
  const technologies = catalog.technologies.map((name): EntryName => ({
    collection: 'technologies',
    identity: wordsOf(name).join(' '),
  }));
  return [
    ...(catalog.source ? [sourceNamed(catalog.source)] : []),
    ...catalog.locations.flatMap((name) => findLocation(name) ?? []),
    ...catalog.industry_sectors.flatMap((name) => findSector(name) ?? []),
    ...technologies,
  ];
}
