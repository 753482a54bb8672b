import { Icon, Tag, type IconName } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { ALERTS } from '#renderer/api/alerts.ts';
import { summaryQuery } from '#renderer/api/lists.ts';
import { ENTITY_KINDS } from '#renderer/entities/entity-kinds.ts';
import type { CatalogueName } from '#shared/api/catalogue.ts';
import styles from './shell.module.css';

const BADGE_CAP = 99;

const CATALOGUE_ROUTES: [CatalogueName, string][] = [
  ['threat_actors', '/catalogs/threatactors'],
  ['malware_kits', '/catalogs/malwarekits'],
  ['attcks', '/catalogs/attck'],
  ['sources', '/catalogs/sources'],
  ['vulnerabilities', '/catalogs/vulnerabilities'],
];

export function NavigationRail(): ReactElement {
  const newAlerts = useQuery(summaryQuery(ALERTS.path, { filter: 'status:new' })).data?.total ?? 0;
  return (
    <nav className={styles.rail} aria-label="Menu">
      <Entry to="/incidentmanagement" icon="inbox" label="Incident Management">
        {newAlerts > 0 && (
          <Tag round intent="primary" htmlTitle="New alerts">
            {newAlerts > BADGE_CAP ? `+${BADGE_CAP}` : newAlerts}
          </Tag>
        )}
      </Entry>
      <div className={styles.group}>Analytics</div>
      <Entry to="/analytics/intelligence" icon="document" label="Intelligence" />
      <Entry to="/search" icon="search" label="Search" />
      <Entry to="/lookup" icon="search-text" label="Look-up" />
      <div className={styles.group}>Catalogs</div>
      {CATALOGUE_ROUTES.map(([name, route]) => (
        <Entry
          key={name}
          to={route}
          icon={ENTITY_KINDS[name].icon}
          label={ENTITY_KINDS[name].plural}
        />
      ))}
      <span className={styles.spacer} />
      <Entry to="/settings" icon="cog" label="Settings" />
    </nav>
  );
}

function Entry(props: {
  to: string;
  icon: IconName;
  label: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <NavLink to={props.to} className={styles.entry} title={props.label} draggable={false}>
      <Icon icon={props.icon} />
      <span className={styles.label}>{props.label}</span>
      {props.children}
    </NavLink>
  );
}
