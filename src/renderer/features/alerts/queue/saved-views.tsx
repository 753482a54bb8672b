import { Button, ButtonGroup, Menu, MenuDivider, MenuItem } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { deleteView, savedViewsQuery, saveView } from '#renderer/api/queue.ts';
import { useCommands } from '#renderer/ui/commands.ts';
import { NamePopover } from '#renderer/ui/name-popover.tsx';
import { Popover } from '#renderer/ui/popover.tsx';
import { showError, showSuccess } from '#renderer/ui/toasts.ts';
import type { SavedView } from '#shared/api/queue.ts';
import { readFilters, writeFilters } from './queue-filters.ts';
import type { FilterProps } from './queue-address.ts';
import styles from './queue.module.css';

export function SavedViews({ filters, onChange }: FilterProps): ReactElement {
  const { data: views = [], error } = useQuery(savedViewsQuery);
  const query = writeFilters(filters);
  const current = views.find((view) => writeFilters(readFilters(view.query)) === query);
  const open = (view: SavedView): void => onChange(readFilters(view.query));
  useCommands(
    views.map((view) => ({
      title: view.name,
      group: 'Saved views',
      icon: 'bookmark',
      run: () => open(view),
    })),
  );

  const menu = (
    <Menu className={styles.menu} aria-label="Saved views">
      {views.map((view) => (
        <MenuItem
          key={view.id}
          icon={view === current ? 'tick' : 'blank'}
          text={view.name}
          onClick={() => open(view)}
        />
      ))}
      {views.length === 0 && (
        <MenuItem disabled text={error?.message ?? 'Set the filters, then save them with +'} />
      )}
      {current && (
        <>
          <MenuDivider />
          <MenuItem
            icon="trash"
            text={`Delete “${current.name}”`}
            onClick={() => remove(current)}
          />
        </>
      )}
    </Menu>
  );
  return (
    <ButtonGroup variant="minimal">
      <Popover content={menu} placement="bottom-end">
        <Button
          className={styles.choice}
          icon="bookmark"
          endIcon="caret-down"
          ellipsizeText
          text={current?.name ?? 'Views'}
        />
      </Popover>
      <NamePopover
        action="Save"
        name={current?.name ?? ''}
        onSubmit={(name) => saveView({ name, query })}
      >
        <Button icon="small-plus" title="Save this view" aria-label="Save this view" />
      </NamePopover>
    </ButtonGroup>
  );
}

function remove({ id, name }: SavedView): void {
  deleteView(id).then(() => showSuccess(`Deleted the view “${name}”`), showError);
}
