import { FormGroup, MenuItem } from '@blueprintjs/core';
import { MultiSelect, type ItemRenderer } from '@blueprintjs/select';
import '@blueprintjs/select/lib/css/blueprint-select.css';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, useState, type ReactElement } from 'react';
import { entitiesIn } from '#renderer/api/catalogue.ts';
import { listQuery } from '#renderer/api/lists.ts';
import type { CatalogueName, Entity } from '#shared/api/catalogue.ts';
import { allOf, asYouType } from '#shared/filter/write-filter.ts';
import { foldText } from '#shared/words.ts';
import styles from './entities.module.css';
import { labelOf } from './entity-kinds.ts';

const SUGGESTIONS = 8;

export interface PickedEntity {
  id: number;
  name: string;
}

interface Props {
  collection: CatalogueName;
  label: string;
  value: PickedEntity[];
  onChange: (value: PickedEntity[]) => void;
  /** Narrows what is offered. */
  filter?: string;
  help?: string;
  /** Offers a name that is not in the catalogue, for the caller to create. Its id is negative. */
  allowsNew?: boolean;
}

/** Chooses entries of one catalogue by any of their names, searching on every key. */
export function EntityPicker(props: Props): ReactElement {
  const { collection, label, value, onChange, filter, help, allowsNew } = props;
  const inputId = useId();
  const [text, setText] = useState('');
  const query = useQuery({
    ...listQuery(entitiesIn(collection), {
      filter: allOf(asYouType(text) || 'status:live', filter),
      length: SUGGESTIONS + value.length,
    }),
    placeholderData: keepPreviousData,
  });
  const found = query.data?.data ?? [];
  const offered = found.filter((entry) => !value.some(({ id }) => id === entry.id));

  const name = text.trim();
  const isKnown = [...found, ...value].some((entry) => foldText(entry.name) === foldText(name));
  const items = offered.map((entry) => ({ id: entry.id, name: labelOf(entry) }));
  if (allowsNew && name && !isKnown) {
    items.push({ id: Math.min(0, ...value.map(({ id }) => id)) - 1, name });
  }

  const renderItem: ItemRenderer<PickedEntity> = (item, { handleClick, modifiers, ref, id }) => (
    <MenuItem
      key={item.id}
      id={id}
      ref={ref}
      roleStructure="listoption"
      active={modifiers.active}
      text={item.id < 0 ? `Add "${item.name}"` : item.name}
      label={hintFor(found.find((entry) => entry.id === item.id))}
      onClick={handleClick}
    />
  );
  const nothing = query.error?.message ?? (query.isFetching ? 'Searching…' : 'No entry matches');

  return (
    <FormGroup className={styles.picker} label={label} labelFor={inputId} helperText={help}>
      <MultiSelect<PickedEntity>
        fill
        resetOnSelect
        openOnKeyDown
        items={items}
        itemsEqual="id"
        selectedItems={value}
        query={text}
        placeholder="Type to search"
        noResults={<MenuItem disabled roleStructure="listoption" text={nothing} />}
        itemRenderer={renderItem}
        tagRenderer={(item) => item.name}
        onQueryChange={setText}
        onItemSelect={(item) => onChange([...value, item])}
        onRemove={(removed) => onChange(value.filter(({ id }) => id !== removed.id))}
        popoverProps={{ minimal: true, matchTargetWidth: true }}
        tagInputProps={{
          inputProps: { id: inputId },
          tagProps: { minimal: true },
          addOnPaste: false,
        }}
      />
    </FormGroup>
  );
}

/** Tells apart entries that have the same name. */
function hintFor(entry: Entity | undefined): string | undefined {
  if (entry?.status !== 'live') return entry?.status;
  return entry.sources[0]?.name;
}
