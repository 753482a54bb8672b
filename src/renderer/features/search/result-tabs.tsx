import { Icon, Tab, Tabs } from '@blueprintjs/core';
import { useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { hasStatus } from '#renderer/api/client.ts';
import { formatCount } from '#renderer/ui/formats.ts';
import { PREMIUM_HINT } from '#renderer/ui/premium-upsell.tsx';
import { SEARCH_TABS, TAB_NAMES, type TabName } from '#shared/search/tabs.ts';
import styles from './search.module.css';
import type { TabSummary } from './tab-summaries.ts';

const wideScreen = matchMedia('(min-width: 62em)');

function onWidthChange(listener: () => void): () => void {
  wideScreen.addEventListener('change', listener);
  return () => wideScreen.removeEventListener('change', listener);
}

interface Props {
  summaries: TabSummary[];
  shown: TabName | undefined;
  onChange: (tab: TabName | undefined) => void;
  children: ReactNode;
}

export function ResultTabs({ summaries, shown, onChange, children }: Props): ReactElement {
  const isWide = useSyncExternalStore(onWidthChange, () => wideScreen.matches);
  return (
    <div className={styles.tabbed} data-vertical={isWide}>
      <Tabs
        id="search"
        className={styles.tabs}
        animate={false}
        vertical={isWide}
        selectedTabId={shown ?? ''}
        onChange={(id) => onChange(TAB_NAMES.find((name) => name === id))}
      >
        {summaries.map((summary) => (
          <Tab key={summary.name} id={summary.name} title={<TabTitle summary={summary} />} />
        ))}
      </Tabs>
      <div
        role="tabpanel"
        id={shown && `bp6-tab-panel_search_${shown}`}
        aria-label={shown && SEARCH_TABS[shown].label}
        className={styles.panel}
      >
        {children}
      </div>
    </div>
  );
}

function TabTitle({ summary: { name, total, error } }: { summary: TabSummary }): ReactElement {
  const isLocked = hasStatus(error, 402);
  const failure = error && (
    <Icon
      icon={isLocked ? 'lock' : 'warning-sign'}
      size={12}
      title={isLocked ? PREMIUM_HINT : error.message}
    />
  );
  return (
    <span className={styles.tabTitle} data-empty={total === 0}>
      {SEARCH_TABS[name].label}{' '}
      <span className={styles.count}>{total === undefined ? failure : formatCount(total)}</span>
    </span>
  );
}
