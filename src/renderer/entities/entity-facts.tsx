import type { ReactElement } from 'react';
import { ReferenceLink } from '#renderer/ui/collected-text.tsx';
import { asLabel, formatDay } from '#renderer/ui/formats.ts';
import { Fact, Muted, Row } from '#renderer/ui/layout.tsx';
import { PriorityTag } from '#renderer/ui/tags.tsx';
import type { Entity, ThreatActor, Vulnerability } from '#shared/api/catalogue.ts';
import { pillsOrNothing } from './entity-pills.tsx';

const TECHNOLOGY_PILLS = 5;

type EntityOf<Name extends Entity['collection']> = Extract<Entity, { collection: Name }>;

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
      <Fact label="Capability">{capability && asLabel(capability)}</Fact>
      <Fact label="Intent">{actor.threat_actor_intent}</Fact>
      <Fact label="Motivation">{actor.threat_actor_motivation}</Fact>
      <Fact label="Sponsoring Country">{pillsOrNothing(actor.locations.slice(0, 1))}</Fact>
      <DayFact label="Last Updated" day={actor.updated_at} />
      <TechnologiesAffected entity={actor} />
    </>
  );
}

function VulnerabilityFacts({ vulnerability }: { vulnerability: Vulnerability }): ReactElement {
  const { cvss3, priority, references, poc_link: proofOfConcept } = vulnerability;
  return (
    <>
      <Fact label="Risk">
        <Row>
          <PriorityTag priority={priority} />
          {cvss3 ? `CVSS 3: ${cvss3.toFixed(1)}` : <Muted>No CVSS score</Muted>}
        </Row>
      </Fact>
      <Fact label="ID">{vulnerability.name}</Fact>
      <DayFact label="Disclosed Date" day={vulnerability.disclosed_at} />
      <Fact label="Vulnerability type">{vulnerability.type}</Fact>
      <DayFact label="Last Updated" day={vulnerability.updated_at} />
      {vulnerability.known_exploited && <ExploitationFacts vulnerability={vulnerability} />}
      <Fact label="References">
        {references.length > 0 && references.map((url) => <ReferenceLink key={url} url={url} />)}
      </Fact>
      <Fact label="PoC Link">{proofOfConcept && <ReferenceLink url={proofOfConcept} />}</Fact>
      <TechnologiesAffected entity={vulnerability} />
    </>
  );
}

function ExploitationFacts({ vulnerability }: { vulnerability: Vulnerability }): ReactElement {
  return (
    <>
      <Fact label="Known exploited">
        {vulnerability.ransomware_use ? 'Yes, including by ransomware' : 'Yes'}
      </Fact>
      <DayFact label="Added to KEV" day={vulnerability.kev_added_at} />
      <DayFact label="CISA due date" day={vulnerability.kev_due_at} />
      <Fact label="Required action">{vulnerability.required_action}</Fact>
    </>
  );
}

function MalwareFacts({ kit }: { kit: EntityOf<'malware_kits'> }): ReactElement {
  return (
    <>
      <Fact label="Type">{kit.type}</Fact>
      <Fact label="Attack Stage">{kit.stage}</Fact>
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
    </>
  );
}

function SourceFacts({ source }: { source: EntityOf<'sources'> }): ReactElement {
  return (
    <>
      <Fact label="Type">{source.type}</Fact>
      <Fact label="URL">{source.url && <ReferenceLink url={source.url} />}</Fact>
      <Fact label="Source Reliability Score">{source.reliability}</Fact>
      <Fact label="Company Related">{pillsOrNothing(source.companies)}</Fact>
      <DayFact label="Last Updated" day={source.updated_at} />
      {source.notice && <Fact label="Notice">{source.notice}</Fact>}
    </>
  );
}

function DayFact({ label, day }: { label: string; day: string | null }): ReactElement {
  return <Fact label={label}>{day && formatDay(day)}</Fact>;
}

function TechnologiesAffected({ entity }: { entity: Entity }): ReactElement {
  return (
    <Fact label="Technologies Affected">
      {pillsOrNothing(entity.relevant_technologies, TECHNOLOGY_PILLS)}
    </Fact>
  );
}
