import { Tab, Tabs } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Outlet, useLocation, useNavigate } from 'react-router-dom';
import { Page } from '#renderer/ui/layout.tsx';
import { useSettingsTabs } from './settings-tabs.ts';
import styles from './settings.module.css';

export function SettingsPage(): ReactElement {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const tabs = (
    <Tabs id="settings" selectedTabId={pathname} onChange={(route) => void navigate(String(route))}>
      {useSettingsTabs().map(({ route, title }) => (
        <Tab key={route} id={route} title={title} />
      ))}
    </Tabs>
  );
  return (
    <Page title="Settings" controls={tabs}>
      <div className={styles.content}>
        <Outlet />
      </div>
    </Page>
  );
}
