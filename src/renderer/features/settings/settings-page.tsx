import { Icon, NonIdealState } from '@blueprintjs/core';
import { Suspense, type ReactElement, type ReactNode } from 'react';
import { Navigate, NavLink, Outlet } from 'react-router-dom';
import { Page } from '#renderer/ui/layout.tsx';
import { Loading } from '#renderer/ui/load-states.tsx';
import { routeOf, useShownGroups, useShownSections } from './settings-section.ts';
import type { SettingsGroup, SettingsSection } from './settings-section.ts';
import styles from './settings.module.css';

interface Props {
  groups: SettingsGroup[];
}

export function SettingsPage({ groups }: Props): ReactElement {
  return (
    <Page title="Settings">
      <div className={styles.frame}>
        <nav className={styles.sections} aria-label="Settings">
          {useShownGroups(groups).map((group) => (
            <GroupLinks key={group.title} group={group} />
          ))}
        </nav>
        <Outlet />
      </div>
    </Page>
  );
}

function GroupLinks({ group: { title, sections } }: { group: SettingsGroup }): ReactElement {
  return (
    <div role="group" aria-label={title}>
      <div className={styles.group}>{title}</div>
      {sections.map((section) => (
        <NavLink key={section.path} to={routeOf(section)} className={styles.link} draggable={false}>
          <Icon icon={section.icon} size={14} />
          {section.title}
        </NavLink>
      ))}
    </div>
  );
}

export function FirstSection({ groups }: Props): ReactNode {
  const [first] = useShownSections(groups);
  return first && <Navigate replace to={routeOf(first)} />;
}

export function OpenSection(props: Props & { section: SettingsSection }): ReactElement {
  const { groups, section } = props;
  if (!useShownSections(groups).includes(section)) {
    const description = `${section.title} does not apply to your role, or to this workspace.`;
    return <NonIdealState icon="lock" title="You do not have access" description={description} />;
  }
  return (
    // It takes the focus so that the keyboard can scroll a section that has no controls.
    <div key={section.path} className={styles.content} tabIndex={0}>
      <h2>{section.title}</h2>
      <Suspense fallback={<Loading />}>
        <section.Page />
      </Suspense>
    </div>
  );
}
