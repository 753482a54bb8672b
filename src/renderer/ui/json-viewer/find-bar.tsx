import { Button, InputGroup } from '@blueprintjs/core';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useTypingPause } from '../typing-pause.ts';
import type { JsonRow } from './json-rows.ts';
import { findRows } from './json-search.ts';
import styles from './json-viewer.module.css';

interface Props {
  rows: JsonRow[];
  onTerm: (term: string) => void;
  onFound: (row: JsonRow) => void;
}

interface Search {
  term: string;
  found: JsonRow[];
  place: number;
}

export function FindBar({ rows, onTerm, onFound }: Props): ReactElement {
  const [typed, setTyped] = useState('');
  const [{ term, found, place }, setSearch] = useState<Search>({ term: '', found: [], place: 0 });

  const show = (search: Search): void => {
    setSearch(search);
    onTerm(search.term);
    const row = search.found[search.place];
    if (row) onFound(row);
  };
  const move = (by: number): void => {
    if (typed !== term) show({ term: typed, found: findRows(rows, typed), place: 0 });
    else if (found.length > 0)
      show({ term, found, place: (place + by + found.length) % found.length });
  };
  // A search reads every row, so it waits.
  useTypingPause(typed, (text) => {
    if (text !== term) move(0);
  });
  const onKeyDown = ({ key, shiftKey }: KeyboardEvent): void => {
    if (key === 'Enter') move(shiftKey ? -1 : 1);
  };

  const hasNone = found.length === 0;
  const count = `${(place + 1).toLocaleString('en-GB')} of ${found.length.toLocaleString('en-GB')}`;
  return (
    <>
      <InputGroup
        type="search"
        size="small"
        leftIcon="search"
        placeholder="Find in JSON"
        aria-label="Find in JSON"
        value={typed}
        onValueChange={setTyped}
        onKeyDown={onKeyDown}
      />
      <Button
        size="small"
        variant="minimal"
        icon="chevron-up"
        aria-label="Previous match"
        title="Previous match (Shift+Enter)"
        disabled={hasNone}
        onClick={() => move(-1)}
      />
      <Button
        size="small"
        variant="minimal"
        icon="chevron-down"
        aria-label="Next match"
        title="Next match (Enter)"
        disabled={hasNone}
        onClick={() => move(1)}
      />
      <output className={styles.count}>{term && (hasNone ? 'No matches' : count)}</output>
    </>
  );
}
