import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useAccount } from '#renderer/api/account.ts';
import { CatalogueFact } from '#renderer/entities/catalogue-fact.tsx';
import { EntityPills, pillsOrNothing, type Pill } from '#renderer/entities/entity-pills.tsx';
import { assetRoute, identityRoute, signalRoute } from '#renderer/entities/record-routes.ts';
import { asLabel, formatTime } from '#renderer/ui/formats.ts';
import { Fact, Facts, Muted, Section } from '#renderer/ui/layout.tsx';
import { REASON_LABELS } from '#shared/activity-words.ts';
import { stateOf } from '#shared/alert-changes.ts';
import type { Reference } from '#shared/api/basics.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { defangIndicator, defangText } from '#shared/defang.ts';
import { hasPermission } from '#shared/permissions.ts';
import { countOf } from '#shared/words.ts';

export function TicketOverview({ alert }: { alert: Alert }): ReactElement {
  const { modules, portal } = useAccount();
  const { published_at: seen, created_at: raised, updated_at: updated } = alert;
  const { assignee, reason } = stateOf(alert);
  const category = [alert.category, alert.subcategory].filter(Boolean).join(' › ');
  const entities = [...alert.threat_actors, ...alert.malware_kits, ...alert.vulnerabilities];
  return (
    <Section title="Overview">
      <Facts>
        <Fact label="Category">{defangText(category)}</Fact>
        <Fact label="Assignee">{assignee ?? <Muted>Unassigned</Muted>}</Fact>
        {alert.status === 'resolved' && reason && (
          <Fact label="Closing reason">{REASON_LABELS[reason]}</Fact>
        )}
        {alert.original_priority && (
          <Fact label="Original priority">{asLabel(alert.original_priority)}</Fact>
        )}
        {seen && seen !== raised && <Fact label="Published">{formatTime(seen)}</Fact>}
        <Fact label="Raised">{raised && formatTime(raised)}</Fact>
        {updated && updated !== raised && <Fact label="Updated">{formatTime(updated)}</Fact>}
        {portal.is_team && (
          <Fact label="Client">{alert.clients.map(({ name }) => name).join(', ')}</Fact>
        )}
        {(alert.rule || alert.sources.length > 0) && (
          <CatalogueFact label="Sources">
            {pillsOrNothing(alert.sources.map(withAmount))}
          </CatalogueFact>
        )}
        {entities.length > 0 && (
          <Fact label="Entities">
            <EntityPills pills={entities} />
          </Fact>
        )}
        {alert.assets.map((asset) => (
          <Fact key={asset.id} label="Asset">
            <Link to={assetRoute(asset)}>{defangIndicator(asset.name)}</Link>
          </Fact>
        ))}
        {alert.identities.map((account) => (
          <Fact key={account.id} label="Account">
            <Link to={identityRoute(account)}>{defangText(account.name)}</Link>
          </Fact>
        ))}
        {alert.signal_id && hasPermission(modules, 'signals') && (
          <Fact label="Signal">
            <Link to={signalRoute({ id: alert.signal_id })}>The signal that raised it</Link>
          </Fact>
        )}
      </Facts>
    </Section>
  );
}

function withAmount(source: Reference): Pill {
  const hint = `${countOf(source.amount, 'record')} from this source`;
  return { ...source, name: `${source.name} (${source.amount})`, hint };
}
