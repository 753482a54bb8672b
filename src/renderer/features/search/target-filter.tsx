import { Button, InputGroup, MenuItem } from '@blueprintjs/core';
import { Classes as SelectClasses, QueryList, type ItemRenderer } from '@blueprintjs/select';
import type { QueryListRendererProps } from '@blueprintjs/select';
import '@blueprintjs/select/lib/css/blueprint-select.css';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { z } from 'zod';
import { listQuery } from '#renderer/api/lists.ts';
import { ENTITY_KINDS } from '#renderer/entities/entity-kinds.ts';
import { Popover } from '#renderer/ui/popover.tsx';
import type { Page } from '#shared/api/basics.ts';
import { entryFields } from '#shared/api/catalogue.ts';
import { LIMITS } from '#shared/limits.ts';
import { isExactMatch } from '#shared/search/match-reasons.ts';
import { foldText, unique } from '#shared/words.ts';

const targetSchema = entryFields.pick({ id: true, name: true, aliases: true, external_id: true });
type Target = z.infer<typeof targetSchema>;
type Vocabulary = 'sectors' | 'countries';

function useTargets(collection: Vocabulary): UseQueryResult<Page<Target>> {
  const source = { path: `catalog/${collection}`, schema: targetSchema };
  return useQuery(listQuery(source, { length: LIMITS.pageLength }));
}

export function useTargetNames(collection: Vocabulary, ids: number[]): string[] {
  const targets = useTargets(collection).data?.data;
  return ids.map((id) => targets?.find((target) => target.id === id)?.name ?? `#${id}`);
}

/** "UK" must offer the United Kingdom before Ukraine. */
function matching(typed: string, targets: Target[]): Target[] {
  const text = typed.trim();
  const exact = targets.filter((target) => isExactMatch(text, namesOf(target)));
  const partial = targets.filter((target) =>
    namesOf(target).some((name) => foldText(name).includes(foldText(text))),
  );
  return unique([...exact, ...partial]);
}

function namesOf({ name, aliases, external_id: code }: Target): string[] {
  return [name, code ?? name, ...aliases];
}

interface Props {
  label: string;
  collection: Vocabulary;
  ids: number[];
  onChange: (ids: number[]) => void;
}

/** Chooses any number of sectors or places. Choosing one again takes it off. */
export function TargetFilter({ label, collection, ids, onChange }: Props): ReactElement {
  const { data, error } = useTargets(collection);
  const [isOpen, setOpen] = useState(false);
  const isChosen = ({ id }: Target): boolean => ids.includes(id);
  const chosenFirst = (data?.data ?? []).toSorted(
    (first, second) => Number(isChosen(second)) - Number(isChosen(first)),
  );
  const [firstName, ...otherNames] = useTargetNames(collection, ids);
  const more = otherNames.length > 0 ? ` +${otherNames.length}` : '';

  const toggle = (target: Target): void => {
    setOpen(false);
    onChange(isChosen(target) ? ids.filter((id) => id !== target.id) : [...ids, target.id]);
  };
  const renderItem: ItemRenderer<Target> = (target, item) => (
    <MenuItem
      key={target.id}
      id={item.id}
      ref={item.ref}
      roleStructure="listoption"
      text={target.name}
      active={item.modifiers.active}
      selected={isChosen(target)}
      onClick={item.handleClick}
      onFocus={item.handleFocus}
    />
  );
  const nothing = error?.message ?? (data ? 'None has that name.' : 'Loading…');
  const list = (
    <QueryList<Target>
      items={chosenFirst}
      itemsEqual="id"
      itemListPredicate={matching}
      itemRenderer={renderItem}
      menuProps={{ 'aria-label': label }}
      noResults={<MenuItem disabled roleStructure="listoption" text={nothing} />}
      renderer={(found) => <Finder label={label} list={found} />}
      onItemSelect={toggle}
    />
  );
  // Blueprint's Select puts the popover's ARIA state on a div with no role, where it is not read.
  return (
    <Popover
      content={list}
      arrow={false}
      animation="minimal"
      placement="bottom-start"
      popoverClassName={SelectClasses.SELECT_POPOVER}
      isOpen={isOpen}
      onInteraction={setOpen}
    >
      <Button
        variant="outlined"
        icon={ENTITY_KINDS[collection].icon}
        endIcon="caret-down"
        intent={firstName ? 'primary' : 'none'}
        title={[firstName, ...otherNames].join(', ')}
        text={firstName ? `${label}: ${firstName}${more}` : label}
      />
    </Popover>
  );
}

function Finder(props: { label: string; list: QueryListRendererProps<Target> }): ReactElement {
  const { label, list } = props;
  return (
    <div role="presentation" onKeyDown={list.handleKeyDown} onKeyUp={list.handleKeyUp}>
      <InputGroup
        autoFocus
        leftIcon="search"
        placeholder="Type to search"
        aria-label={`Find ${label.toLowerCase()}`}
        aria-activedescendant={list.activeItemId}
        value={list.query}
        onChange={list.handleQueryChange}
      />
      {list.itemList}
    </div>
  );
}
