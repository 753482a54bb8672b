import { Drawer, Icon } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useLayoutEffect, useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { usePermission } from '#renderer/api/access.ts';
import { entityQuery, type EntityAddress } from '#renderer/api/catalogue.ts';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { showWarning } from '#renderer/ui/toasts.ts';
import type { Entity } from '#shared/api/catalogue.ts';
import { useEntityDrawer } from './drawer-state.ts';
import styles from './entities.module.css';
import { entityRoute } from './entity-routes.ts';
import { EntitySummary } from './entity-summary.tsx';
import { EntityTags } from './entity-tags.tsx';
import { OpenInWindow } from './pop-out.tsx';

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
  // Blueprint returns the focus after a closing animation, and this drawer goes without one.
  const [opener] = useState(document.activeElement);
  const close = (): void => {
    onClose();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
  useEscapeOn(opener, close);

  return (
    <Drawer
      isOpen
      className={styles.drawer}
      size="min(560px, 100%)"
      title={entity ? <Heading entity={entity} /> : 'Catalogue entry'}
      hasBackdrop={false}
      canOutsideClickClose={false}
      enforceFocus={false}
      onClose={close}
    >
      <aside key={address.id} className={styles.drawerBody} aria-label={entity?.name}>
        <Loaded query={query}>{(loaded) => <EntitySummary entity={loaded} />}</Loaded>
      </aside>
      {entity && <Footer entity={entity} />}
    </Drawer>
  );
}

/** Blueprint hears Escape only inside the drawer, and moves the focus there a frame after it opens. */
function useEscapeOn(element: Element | null, onEscape: () => void): void {
  const onKeyDown = useEffectEvent(({ key, target }: KeyboardEvent) => {
    if (key === 'Escape' && target === element) onEscape();
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}

function Heading({ entity }: { entity: Entity }): ReactElement {
  return (
    <span className={styles.heading}>
      <span dir="auto">{entity.name}</span>
      <EntityTags entity={entity} />
    </span>
  );
}

function Footer({ entity }: { entity: Entity }): ReactElement {
  const route = entityRoute(entity);
  const hasSignals = usePermission('signals');
  const { isFromClaim } = useEntityDrawer();
  return (
    <footer className={styles.drawerFooter}>
      {route && hasSignals && !isFromClaim && (
        <Link to={route}>
          See more <Icon icon="arrow-right" size={12} />
        </Link>
      )}
      <OpenInWindow item={{ kind: 'entity', collection: entity.collection, id: entity.id }} />
    </footer>
  );
}
