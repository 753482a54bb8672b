import { Button, TextArea } from '@blueprintjs/core';
import { useState, type ChangeEvent, type KeyboardEvent, type ReactElement } from 'react';
import styles from './lookup.module.css';

interface Props {
  text: string;
  onLookUp: (text: string) => void;
}

/** Looks up a paste at once, and typing on request. It follows `text` on back and forward. */
export function PasteBox({ text, onLookUp }: Props): ReactElement {
  const [draft, setDraft] = useState({ from: text, typed: text });
  if (draft.from !== text) setDraft({ from: text, typed: text });
  const { typed } = draft;

  const onChange = ({ target, nativeEvent }: ChangeEvent<HTMLTextAreaElement>): void => {
    setDraft({ from: text, typed: target.value });
    const isPaste =
      nativeEvent instanceof InputEvent && nativeEvent.inputType === 'insertFromPaste';
    if (isPaste) onLookUp(target.value);
  };
  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === 'Enter' && (ctrlKey || metaKey)) onLookUp(typed);
  };
  const clear = (): void => {
    setDraft({ from: text, typed: '' });
    onLookUp('');
  };
  return (
    <div className={styles.paste}>
      <TextArea
        autoFocus
        aria-label="Text to look up"
        placeholder="Paste any text"
        spellCheck={false}
        value={typed}
        onChange={onChange}
        onKeyDown={onKeyDown}
      />
      <div className={styles.actions}>
        <Button
          intent="primary"
          icon="search"
          text="Look up"
          aria-keyshortcuts="Control+Enter Meta+Enter"
          disabled={!typed.trim()}
          onClick={() => onLookUp(typed)}
        />
        <Button variant="minimal" text="Clear" disabled={!typed && !text} onClick={clear} />
      </div>
    </div>
  );
}
