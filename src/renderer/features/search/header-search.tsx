import { InputGroup } from '@blueprintjs/core';
import { useEffect, useRef, useState, type ReactElement, type SyntheticEvent } from 'react';
import styles from './header-search.module.css';
import { NO_FILTERS, useSearchPlace } from './search-state.ts';

const IS_MAC = navigator.userAgent.includes('Macintosh');
/** Blueprint measures each new one, which lays the whole page out. */
const SHORTCUT = <kbd className={styles.shortcut}>{IS_MAC ? '⌘K' : 'Ctrl K'}</kbd>;

function isShortcut({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  if (altKey) return false;
  if (IS_MAC ? metaKey : ctrlKey) return key.toLowerCase() === 'k';
  const isTyping = target instanceof Element && target.matches(':read-write, select');
  return key === '/' && !isTyping;
}

export function HeaderSearch(): ReactElement {
  const [{ q }, change] = useSearchPlace();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState({ startedFrom: q, text: q });
  if (draft.startedFrom !== q) setDraft({ startedFrom: q, text: q });

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || !isShortcut(event)) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    const text = draft.text.trim();
    // The empty page shows no filters, so none may linger there.
    change(text ? { q: text } : { q: '', tab: null, ...NO_FILTERS });
  };
  return (
    <form role="search" className={styles.form} onSubmit={submit}>
      <InputGroup
        inputRef={input}
        leftIcon="search"
        aria-label="Search"
        aria-keyshortcuts={IS_MAC ? 'Meta+K /' : 'Control+K /'}
        placeholder="Search by name, id or indicator"
        spellCheck={false}
        value={draft.text}
        onValueChange={(text) => setDraft({ startedFrom: q, text })}
        rightElement={SHORTCUT}
      />
    </form>
  );
}
