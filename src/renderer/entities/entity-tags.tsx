import { Tag } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { TlpTag } from '#renderer/ui/tags.tsx';
import type { Entity } from '#shared/api/catalogue.ts';
import { defangText } from '#shared/defang.ts';
import { ENTITY_KINDS } from './entity-kinds.ts';

/** What goes beside an entry's name: its type, its id and its marking. */
export function EntityTags({ entity }: { entity: Entity }): ReactElement {
  const { label, icon } = ENTITY_KINDS[entity.collection];
  return (
    <>
      <Tag minimal icon={icon}>
        {label}
      </Tag>
      {entity.external_id && entity.external_id !== entity.name && (
        <Tag minimal>{defangText(entity.external_id)}</Tag>
      )}
      <TlpTag tlp={entity.tlp} />
    </>
  );
}
