import { Button } from '@blueprintjs/core';
import { memo, useRef, type KeyboardEvent, type RefObject } from 'react';
import { useCommands } from '#renderer/ui/commands.ts';
import { SearchBox } from '#renderer/ui/search-box.tsx';
import { QUEUE_ORDERS } from './queue-filters.ts';
import { ChoiceMenu } from './choice-menu.tsx';
import type { FilterProps } from './queue-address.ts';
import { QUEUE_GROUP } from './queue-commands.ts';
import styles from './queue.module.css';

const LEAVING_KEYS = ['Enter', 'Escape', 'ArrowDown'];
const GROUP_TITLE = 'Group related alerts';

type Props = FilterProps & { list: RefObject<HTMLElement | null> };

/** The search box, the order and the grouping. */
export const ListTools = memo(function ListTools({ filters, onChange, list }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const toggleGroups = (): void => onChange({ grouped: !filters.grouped });
  const find = (): void => {
    input.current?.focus();
    input.current?.select();
  };
  useCommands([
    { title: 'Filter alerts', group: QUEUE_GROUP, keys: ['f'], icon: 'filter', run: find },
    { title: GROUP_TITLE, group: QUEUE_GROUP, keys: ['g'], icon: 'layers', run: toggleGroups },
  ]);

  const leaveBox = (event: KeyboardEvent): void => {
    const { target, key, nativeEvent } = event;
    if (target !== input.current || nativeEvent.isComposing || !LEAVING_KEYS.includes(key)) return;
    event.preventDefault();
    input.current.blur();
    list.current?.focus();
  };

  const order = `Order: ${QUEUE_ORDERS.find(({ value }) => value === filters.sort)?.label}`;
  return (
    <div className={styles.tools} onKeyDown={leaveBox}>
      <SearchBox
        inputRef={input}
        label="Filter alerts"
        value={filters.q}
        onChange={(q) => onChange({ q }, { replace: Boolean(filters.q && q) })}
      />
      <ChoiceMenu
        label="Order"
        choices={QUEUE_ORDERS}
        chosen={[filters.sort]}
        onChoose={(sort) => onChange({ sort })}
      >
        <Button variant="minimal" icon="sort" title={order} aria-label={order} />
      </ChoiceMenu>
      <Button
        variant="minimal"
        icon="layers"
        title={`${GROUP_TITLE} (g)`}
        aria-label={GROUP_TITLE}
        aria-pressed={filters.grouped}
        active={filters.grouped}
        onClick={toggleGroups}
      />
    </div>
  );
});
