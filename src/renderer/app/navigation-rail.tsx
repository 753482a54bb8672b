import { Icon, Tag } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { ALERTS } from '#renderer/api/alerts.ts';
import { summaryQuery } from '#renderer/api/lists.ts';
import { useMenu, type MenuEntry } from './menu.ts';
import styles from './shell.module.css';

const BADGE_CAP = 99;

export function NavigationRail(): ReactElement {
  return (
    <nav className={styles.rail} aria-label="Menu">
      {useMenu().map(({ title = '', entries }) => (
        <Fragment key={title}>
          {title && <div className={styles.group}>{title}</div>}
          {entries.map((entry) => (
            <Entry key={entry.route} {...entry} />
          ))}
        </Fragment>
      ))}
      <span className={styles.spacer} />
      <Entry route="/settings" icon="cog" label="Settings" />
    </nav>
  );
}

function Entry({ route, icon, label }: MenuEntry): ReactElement {
  return (
    <NavLink to={route} className={styles.entry} title={label} draggable={false}>
      <Icon icon={icon} />
      <span className={styles.label}>{label}</span>
      {route === '/incidentmanagement' && <NewAlerts />}
    </NavLink>
  );
}

function NewAlerts(): ReactNode {
  const count = useQuery(summaryQuery(ALERTS.path, { filter: 'status:new' })).data?.total ?? 0;
  if (count === 0) return null;
  return (
    <Tag round intent="primary" htmlTitle="New alerts">
      {count > BADGE_CAP ? `+${BADGE_CAP}` : count}
    </Tag>
  );
}
