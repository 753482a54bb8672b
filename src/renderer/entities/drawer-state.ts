import { useQueryClient } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { entityQuery, type EntityAddress } from '#renderer/api/catalogue.ts';
import { useUrlState } from '#renderer/ui/url-state.ts';
import type { Entity } from '#shared/api/catalogue.ts';
import { isCatalogueName } from './entity-kinds.ts';

/** The collector of the signal that a pill belongs to. */
export const SignalCollector = createContext<string | undefined>(undefined);

const LEAK_SITE_COLLECTORS = ['ransomware_live', 'ransomwatch'];
const FROM_CLAIM = 'claim';

interface DrawerState {
  shown: EntityAddress | undefined;
  /** It was opened from a signal of a leak-site collector. */
  isFromClaim: boolean;
  /** Given a whole entry, as a table has, the drawer shows it at once and then adds the rest. */
  open: (entity: EntityAddress | Entity) => void;
  prefetch: (entity: EntityAddress) => void;
  close: () => void;
}

/** The open entry is in the URL, as `?entity=threat_actors:12`, so back and forward reach it. */
export function useEntityDrawer(): DrawerState {
  const client = useQueryClient();
  const [value, setValue] = useUrlState('entity');
  const [collection = '', id, origin] = value.split(':');
  const ownOrigin = LEAK_SITE_COLLECTORS.includes(use(SignalCollector) ?? '') ? [FROM_CLAIM] : [];
  return {
    shown: isCatalogueName(collection) ? { collection, id: Number(id) } : undefined,
    isFromClaim: origin === FROM_CLAIM,
    open(entity) {
      const { queryKey } = entityQuery(entity);
      if ('version' in entity && !client.getQueryData(queryKey)) {
        client.setQueryData(queryKey, entity);
        void client.invalidateQueries({ queryKey, refetchType: 'none' });
      }
      setValue([entity.collection, entity.id, ...ownOrigin].join(':'));
    },
    prefetch: (entity) => void client.prefetchQuery(entityQuery(entity)),
    close: () => setValue(''),
  };
}
