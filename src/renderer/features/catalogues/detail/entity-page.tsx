import { NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link, Navigate, useLocation, useParams } from 'react-router-dom';
import { entityPageQuery } from '#renderer/api/catalogue.ts';
import { hasStatus } from '#renderer/api/client.ts';
import { AnalystLink } from '#renderer/entities/analyst-link.tsx';
import { ENTITY_KINDS } from '#renderer/entities/entity-kinds.ts';
import { catalogueRoute, concerning, entityRoute } from '#renderer/entities/entity-routes.ts';
import { EntityTags } from '#renderer/entities/entity-tags.tsx';
import { isCharted } from '#renderer/entities/graphics/record-sets.ts';
import { OpenInAnalytics } from '#renderer/entities/open-in-analytics.tsx';
import { PopOutButton } from '#renderer/entities/pop-out.tsx';
import { Page, Row } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import type { Entity } from '#shared/api/catalogue.ts';
import type { PagedName } from '../catalogue.ts';
import styles from '../catalogues.module.css';
import { EditEntryButton } from '../editing/entry-buttons.tsx';
import { isEditable } from '../editing/entry-fields.ts';
import { MergeButton } from '../editing/merge-button.tsx';
import { EntityTabs } from './entity-tabs.tsx';

const MERGEABLE = ['threat_actors', 'malware_kits'];

export function EntityPage({ collection }: { collection: PagedName }): ReactElement {
  const { entity: id = '' } = useParams();
  const { search } = useLocation();
  const query = useQuery(entityPageQuery(collection, id));
  if (hasStatus(query.error, 404)) return <EntryNotFound collection={collection} />;
  return (
    <Loaded query={query}>
      {(entity) =>
        // The portal answers for a merged entry with the one that it was merged into.
        String(entity.id) === id ? (
          <LoadedPage key={entity.id} entity={entity} />
        ) : (
          <Navigate replace to={{ pathname: entityRoute(entity), search }} />
        )
      }
    </Loaded>
  );
}

/** An entry of any catalogue, wherever it is shown. */
export function OpenEntity({ collection, id }: { collection: string; id: string }): ReactElement {
  const query = useQuery(entityPageQuery(collection, id));
  if (hasStatus(query.error, 404))
    return <NonIdealState icon="path-search" title="Entry not found" />;
  return (
    <Loaded query={query}>{(entity) => <LoadedPage key={entity.id} entity={entity} />}</Loaded>
  );
}

function LoadedPage({ entity }: { entity: Entity }): ReactElement {
  const controls = (
    <>
      <Row>
        <EntityTags entity={entity} />
      </Row>
      <div className={styles.actions}>
        <AnalystLink record={entity} />
        {isCharted(entity.collection) && <OpenInAnalytics query={concerning(entity)} />}
        {entity.editable && MERGEABLE.includes(entity.collection) && (
          <MergeButton entity={entity} />
        )}
        {entity.editable && isEditable(entity.collection) && (
          <EditEntryButton collection={entity.collection} id={entity.id} />
        )}
        <PopOutButton item={{ kind: 'entity', collection: entity.collection, id: entity.id }} />
      </div>
    </>
  );
  return (
    <Page title={entity.name} controls={controls}>
      <EntityTabs entity={entity} />
    </Page>
  );
}

function EntryNotFound({ collection }: { collection: PagedName }): ReactElement {
  const { plural } = ENTITY_KINDS[collection];
  return (
    <NonIdealState
      icon="path-search"
      title="Entry not found"
      description={`Nothing in ${plural} has this id. The link may be from another workspace.`}
      action={<Link to={catalogueRoute(collection)}>Go to {plural}</Link>}
    />
  );
}
