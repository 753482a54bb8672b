import { Icon, Tooltip } from '@blueprintjs/core';
import { use, type ReactElement, type ReactNode } from 'react';
import { usePermission } from '#renderer/api/access.ts';
import { Fact } from '#renderer/ui/layout.tsx';
import { AskForPremium, PREMIUM_HINT } from '#renderer/ui/premium-upsell.tsx';
import styles from './entities.module.css';

/**
 * A fact that names catalogue entries. The portal leaves out those that the user's modules do not
 * include, and "Not assessed" would be untrue, so it shows a lock instead.
 */
export function CatalogueFact(props: { label: string; children: ReactNode }): ReactElement {
  const isReadable = usePermission('catalogues');
  return <Fact label={props.label}>{isReadable ? props.children : <LockedPill />}</Fact>;
}

function LockedPill(): ReactElement {
  const askForPremium = use(AskForPremium);
  return (
    <Tooltip compact content={PREMIUM_HINT} placement="top">
      <button type="button" className={styles.pill} onClick={askForPremium}>
        <Icon icon="lock" size={12} />
        Premium
      </button>
    </Tooltip>
  );
}
