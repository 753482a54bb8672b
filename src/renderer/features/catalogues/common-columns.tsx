import { Tag } from '@blueprintjs/core';
import { RelevancySummary } from '#renderer/entities/relevancy.tsx';
import type { GridColumn } from '#renderer/ui/data-grid.tsx';
import { asLabel, formatDay } from '#renderer/ui/formats.ts';
import type { Entity } from '#shared/api/catalogue.ts';

export const NAME_COLUMN: GridColumn<Entity> = {
  title: 'Name',
  width: 150,
  grows: 1,
  sort: 'name',
  render: ({ name, status }) => (
    <>
      <b>{name}</b> {status !== 'live' && <Tag minimal>{asLabel(status)}</Tag>}
    </>
  ),
};

export const RELEVANCY_COLUMN: GridColumn<Entity> = {
  title: 'Your Relevancy',
  width: 150,
  grows: 2,
  sort: '-relevancy',
  render: (entity) => <RelevancySummary record={entity} />,
};

export const SOURCES_COLUMN: GridColumn<Entity> = {
  title: 'Sources',
  width: 150,
  grows: 1,
  render: ({ sources }) => sources.map(({ name }) => name).join(', '),
};

export const UPDATED_COLUMN: GridColumn<Entity> = {
  title: 'Last Updated',
  width: 125,
  sort: '-updated_at',
  render: ({ updated_at: updated }) => updated && formatDay(updated),
};

export const ID_COLUMN: GridColumn<Entity> = {
  title: 'ID',
  width: 80,
  sort: 'external_id',
  render: (entity) => entity.external_id,
};

export const ALIASES_COLUMN: GridColumn<Entity> = {
  title: 'Also known as',
  width: 160,
  grows: 3,
  render: ({ aliases }) => aliases.join(', '),
};
