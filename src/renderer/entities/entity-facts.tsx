import type { ReactElement } from 'react';
import type { EntityOf } from '#renderer/api/catalogue.ts';
import { ReferenceLink } from '#renderer/ui/collected-text.tsx';
import { FirstFew } from '#renderer/ui/first-few.tsx';
import { formatDay } from '#renderer/ui/formats.ts';
import { CapabilityBadge, ReliabilityBadge } from '#renderer/ui/grade-badges.tsx';
import { Fact, Row } from '#renderer/ui/layout.tsx';
import { TlpTag } from '#renderer/ui/tags.tsx';
import type { Entity, ThreatActor, Vulnerability } from '#shared/api/catalogue.ts';
import { defangText } from '#shared/defang.ts';
import { readReliability } from '#shared/reliability.ts';
import { withLabel } from './entity-kinds.ts';
import { EntityPills, pillsOrNothing } from './entity-pills.tsx';

const TECHNOLOGY_PILLS = 5;
const REFERENCES_SHOWN = 4;

/** The facts that are particular to an entry's type. */
export function EntityFacts({ entity }: { entity: Entity }): ReactElement | null {
  switch (entity.collection) {
    case 'threat_actors':
      return <ActorFacts actor={entity} />;
    case 'vulnerabilities':
      return <VulnerabilityFacts vulnerability={entity} />;
    case 'malware_kits':
      return <MalwareFacts kit={entity} />;
    case 'attcks':
      return <TechniqueFacts technique={entity} />;
    case 'sources':
      return <SourceFacts source={entity} />;
    default:
      return null;
  }
}

function ActorFacts({ actor }: { actor: ThreatActor }): ReactElement {
  const capability = actor.threat_actor_capability;
  return (
    <>
      <Fact label="Capability">{capability && <CapabilityBadge capability={capability} />}</Fact>
      <TextFact label="Intent" text={actor.threat_actor_intent} />
      <TextFact label="Motivation" text={actor.threat_actor_motivation} />
      <Fact label="Sponsoring Country">{pillsOrNothing(actor.locations.slice(0, 1))}</Fact>
      <DayFact label="Last Updated" day={actor.updated_at} />
      <TechnologiesAffected entity={actor} />
    </>
  );
}

function VulnerabilityFacts({ vulnerability }: { vulnerability: Vulnerability }): ReactElement {
  const { references, poc_link: proofOfConcept } = vulnerability;
  return (
    <>
      <Fact label="ID">{vulnerability.name}</Fact>
      <DayFact label="Disclosed Date" day={vulnerability.disclosed_at} />
      <TextFact label="Vulnerability type" text={vulnerability.type} />
      <DayFact label="Last Updated" day={vulnerability.updated_at} />
      <Fact label="References">
        {references.length > 0 && (
          <FirstFew items={references} limit={REFERENCES_SHOWN}>
            {(urls) => urls.map((url) => <ReferenceLink key={url} url={url} />)}
          </FirstFew>
        )}
      </Fact>
      <Fact label="PoC Link">{proofOfConcept && <ReferenceLink url={proofOfConcept} />}</Fact>
      <TechnologiesAffected entity={vulnerability} />
    </>
  );
}

function MalwareFacts({ kit }: { kit: EntityOf<'malware_kits'> }): ReactElement {
  return (
    <>
      <TextFact label="Type" text={kit.type} />
      <TextFact label="Attack Stage" text={kit.stage} />
      <DayFact label="Last Updated" day={kit.updated_at} />
      <TechnologiesAffected entity={kit} />
    </>
  );
}

function TechniqueFacts({ technique }: { technique: EntityOf<'attcks'> }): ReactElement {
  return (
    <>
      <Fact label="MITRE tactic">{technique.mitre_kill_chain.join(', ')}</Fact>
      <Fact label="MITRE URL">{technique.url && <ReferenceLink url={technique.url} />}</Fact>
      {technique.parents.length > 0 && (
        <Fact label="Sub-technique of">
          <EntityPills pills={technique.parents.map(withLabel)} />
        </Fact>
      )}
    </>
  );
}

function SourceFacts({ source }: { source: EntityOf<'sources'> }): ReactElement {
  return (
    <>
      <TextFact label="Type" text={source.type} />
      <Fact label="URL">{source.url && <ReferenceLink url={source.url} />}</Fact>
      <Fact label="Source Reliability Score">
        {source.reliability && (
          <Row>
            <ReliabilityBadge reliability={source.reliability} />{' '}
            {readReliability(source.reliability)?.description}
          </Row>
        )}
      </Fact>
      <Fact label="Company Related">{pillsOrNothing(source.companies)}</Fact>
      <DayFact label="Last Updated" day={source.updated_at} />
      <Fact label="Default TLP">
        {source.default_tlp ? <TlpTag tlp={source.default_tlp} /> : 'None'}
      </Fact>
      {source.notice && <Fact label="Notice">{source.notice}</Fact>}
    </>
  );
}

function TextFact({ label, text }: { label: string; text: string | null }): ReactElement {
  return <Fact label={label}>{text && defangText(text)}</Fact>;
}

export function DayFact({ label, day }: { label: string; day: string | null }): ReactElement {
  return <Fact label={label}>{day && formatDay(day)}</Fact>;
}

function TechnologiesAffected({ entity }: { entity: Entity }): ReactElement {
  return (
    <Fact label="Technologies Affected">
      {pillsOrNothing(entity.relevant_technologies, TECHNOLOGY_PILLS)}
    </Fact>
  );
}
