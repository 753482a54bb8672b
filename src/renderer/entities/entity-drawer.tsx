import { Drawer, Tag } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { entityQuery, type EntityAddress } from '#renderer/api/catalogue.ts';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { TlpTag } from '#renderer/ui/tags.tsx';
import { showWarning } from '#renderer/ui/toasts.ts';
import type { Entity } from '#shared/api/catalogue.ts';
import { useEntityDrawer } from './drawer-state.ts';
import styles from './entities.module.css';
import { ENTITY_KINDS } from './entity-kinds.ts';
import { EntitySummary } from './entity-summary.tsx';

export function EntityDrawer(): ReactElement | undefined {
  const { shown, close } = useEntityDrawer();
  return shown && <OpenDrawer address={shown} onClose={close} />;
}

/** It has no backdrop, so the analyst can go on down the list beside it. */
function OpenDrawer({
  address,
  onClose,
}: {
  address: EntityAddress;
  onClose: () => void;
}): ReactElement {
  const query = useQuery(entityQuery(address));
  const { data: entity, error } = query;
  useEffect(() => {
    if (error) showWarning(error);
  }, [error]);

  return (
    <Drawer
      isOpen
      className={styles.drawer}
      size="min(560px, 100%)"
      title={entity ? <Heading entity={entity} /> : 'Catalogue entry'}
      hasBackdrop={false}
      canOutsideClickClose={false}
      enforceFocus={false}
      onClose={onClose}
    >
      <aside key={address.id} className={styles.drawerBody} aria-label={entity?.name}>
        <Loaded query={query}>{(loaded) => <EntitySummary entity={loaded} />}</Loaded>
      </aside>
    </Drawer>
  );
}

function Heading({ entity }: { entity: Entity }): ReactElement {
  const { label, icon } = ENTITY_KINDS[entity.collection];
  return (
    <span className={styles.heading}>
      <span>{entity.name}</span>
      <Tag minimal icon={icon}>
        {label}
      </Tag>
      {entity.external_id && entity.external_id !== entity.name && (
        <Tag minimal>{entity.external_id}</Tag>
      )}
      <TlpTag tlp={entity.tlp} />
    </span>
  );
}
