import { Icon } from '@blueprintjs/core';
import { Fragment, type ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { PageBadge } from '#renderer/features/notifications/page-badge.tsx';
import { useMenu, type MenuEntry } from './menu.ts';
import styles from './shell.module.css';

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
      <PageBadge route={route} />
    </NavLink>
  );
}
