import type { ReactElement, ReactNode } from 'react';
import { pillsOrNothing } from '#renderer/entities/entity-pills.tsx';
import { ENTITY_KINDS } from '#renderer/entities/entity-kinds.ts';
import { Indicator } from '#renderer/ui/collected-text.tsx';
import { formatTime } from '#renderer/ui/formats.ts';
import { Fact, Facts, Muted, Section } from '#renderer/ui/layout.tsx';
import { markingOf } from '#shared/api/basics.ts';
import { RISK_LABELS, type Credential, type Signal } from '#shared/api/signals.ts';
import { defangText } from '#shared/defang.ts';
import { unique } from '#shared/words.ts';

const SHOWN_PILLS = 6;
const SHOWN_INDICATORS = 20;

/** Signals come in many kinds, so a field that this one's kind lacks is left out. */
function SuppliedFacts({ facts }: { facts: [string, ReactNode][] }): ReactElement {
  const supplied = facts.filter(([, value]) => Boolean(value));
  return (
    <Facts>
      {supplied.map(([label, value]) => (
        <Fact key={label} label={label}>
          {typeof value === 'string' ? defangText(value) : value}
        </Fact>
      ))}
    </Facts>
  );
}

function indicators(...values: (string | null)[]): ReactNode {
  const known = unique(values.flatMap((value) => value || []));
  const hidden = known.length - SHOWN_INDICATORS;
  if (known.length === 0) return undefined;
  return (
    <>
      {known.slice(0, SHOWN_INDICATORS).map((value) => (
        <Indicator key={value} value={value} />
      ))}
      {hidden > 0 && <Muted>{hidden} more in the raw JSON</Muted>}
    </>
  );
}

export function CredentialFacts({ credential }: { credential: Credential }): ReactElement {
  const { username, risk_type: risk } = credential;
  const facts: [string, ReactNode][] = [
    ['Username', username?.includes('@') ? indicators(username) : username],
    ['Password', credential.leaked_password],
    ['Password SHA-256', indicators(credential.hash)],
    ['URL', indicators(credential.url)],
    ['Domain', indicators(credential.domain)],
    ['Hostname', indicators(credential.hostname)],
    ['Risk type', risk && RISK_LABELS[risk]],
  ];
  return (
    <Section title="Credential">
      <SuppliedFacts facts={facts} />
    </Section>
  );
}

export function SignalEntities({ signal: { catalog } }: { signal: Signal }): ReactElement {
  const facts: [string, ReactNode][] = [
    [ENTITY_KINDS.threat_actors.plural, pillsOrNothing(catalog.threatactor, SHOWN_PILLS)],
    [ENTITY_KINDS.malware_kits.plural, pillsOrNothing(catalog.malwarekit, SHOWN_PILLS)],
    [ENTITY_KINDS.vulnerabilities.plural, pillsOrNothing(catalog.vulnerability, SHOWN_PILLS)],
    [ENTITY_KINDS.attcks.plural, pillsOrNothing(catalog.attcks, SHOWN_PILLS)],
    [ENTITY_KINDS.technologies.plural, pillsOrNothing(catalog.technologies, SHOWN_PILLS)],
    [ENTITY_KINDS.sectors.plural, pillsOrNothing(catalog.industry_sectors, SHOWN_PILLS)],
    [ENTITY_KINDS.countries.plural, pillsOrNothing(catalog.locations, SHOWN_PILLS)],
  ];
  return (
    <Section title="Entities">
      {facts.some(([, pills]) => pills !== undefined) ? (
        <SuppliedFacts facts={facts} />
      ) : (
        <Muted>It names nothing in your catalogues. Links appear as you import them.</Muted>
      )}
    </Section>
  );
}

export function SignalDetails({ signal }: { signal: Signal }): ReactElement {
  const { attributes, thread, published_at: published, updated_at: updated } = signal;
  const facts: [string, ReactNode][] = [
    ['Link', indicators(signal.link)],
    ['Author', signal.author],
    ['Thread', thread?.title],
    ['Thread path', thread?.path],
    ['Channel', signal.channel?.title],
    ['E-mail', indicators(...attributes.email)],
    ['IP address', indicators(...attributes.ip)],
    ['Hostname', indicators(...attributes.hostname)],
    ['Tags', signal.tags.join(', ')],
    ['Language', signal.language],
    ['Published', published && formatTime(published)],
    ['Updated', updated && formatTime(updated)],
    ['Ingested', formatTime(signal.ingested_at)],
    ['Collector', signal.collector],
    ['Marking', markingOf(signal.tlp)],
  ];
  return (
    <Section title="Details">
      <SuppliedFacts facts={facts} />
    </Section>
  );
}
