import { Icon } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import type { EntityAddress } from '#renderer/api/catalogue.ts';
import { FirstFew } from '#renderer/ui/first-few.tsx';
import { Row } from '#renderer/ui/layout.tsx';
import { useEntityDrawer } from './drawer-state.ts';
import { ENTITY_KINDS, isCatalogueName } from './entity-kinds.ts';
import styles from './entities.module.css';

export interface Pill extends EntityAddress {
  name: string;
  /** Whether it matches the profile. */
  matches?: boolean;
  hint?: string;
}

export function EntityPill({ pill }: { pill: Pill }): ReactElement {
  const drawer = useEntityDrawer();
  const { collection, id, name, matches, hint } = pill;
  const kind = isCatalogueName(collection) ? ENTITY_KINDS[collection] : undefined;
  return (
    <button
      type="button"
      className={styles.pill}
      data-matches={matches}
      title={hint ?? kind?.label}
      onClick={() => drawer.open({ collection, id })}
      onMouseEnter={() => drawer.prefetch({ collection, id })}
      onFocus={() => drawer.prefetch({ collection, id })}
    >
      <Icon icon={matches ? 'locate' : kind?.icon} size={12} />
      {name}
    </button>
  );
}

/** Shows the first `limit` pills, and the rest on request. */
export function EntityPills({
  pills,
  limit = Infinity,
}: {
  pills: Pill[];
  limit?: number;
}): ReactElement {
  return (
    <Row>
      <FirstFew items={pills} limit={limit}>
        {(shown) => shown.map((pill) => <EntityPill key={pill.id} pill={pill} />)}
      </FirstFew>
    </Row>
  );
}

/** Pills for a fact, or nothing, so that the fact reads "Not assessed". */
export function pillsOrNothing(pills: Pill[], limit?: number): ReactElement | undefined {
  return pills.length > 0 ? <EntityPills pills={pills} limit={limit} /> : undefined;
}
