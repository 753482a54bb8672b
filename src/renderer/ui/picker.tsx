import { KeyComboTag, Menu, MenuItem, type IconName } from '@blueprintjs/core';
import { Omnibar, type ItemListRenderer } from '@blueprintjs/select';
import '@blueprintjs/select/lib/css/blueprint-select.css';
import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { foldText } from '#shared/words.ts';
import { INSTANT, InstantOverlay } from './instant-overlay.tsx';
import styles from './picker.module.css';

export interface Option {
  id: string;
  title: string;
  icon?: IconName;
  hint?: string;
  /** The key that does the same without the picker. */
  combo?: string;
  run: () => void;
}

interface Props {
  label: string;
  placeholder?: string;
  /** Already narrowed by `text`. */
  options: Option[];
  /** A line under the options, such as why there are none. */
  notice?: string;
  text: string;
  onType: (text: string) => void;
  onClose: () => void;
}

/** The options that hold every typed word, those whose title starts with the text first. */
export function optionsMatching(options: Option[], text: string): Option[] {
  const typed = foldText(text.trim());
  const found = options.filter(({ title, hint = '' }) =>
    typed.split(/\s+/).every((word) => foldText(`${title} ${hint}`).includes(word)),
  );
  const rankOf = ({ title }: Option): number => (foldText(title).startsWith(typed) ? 0 : 1);
  return found.toSorted((first, second) => rankOf(first) - rankOf(second));
}

/** Chooses one option from the keyboard: type to narrow, arrows to move, Enter to choose. */
export function Picker(props: Props): ReactElement {
  const { label, placeholder = label, options, notice, text, onType, onClose } = props;
  const listId = useId();
  const [movedTo, setMovedTo] = useState<string>();
  const active = options.find(({ id }) => id === movedTo) ?? options[0];
  const idOf = (option: Option): string => `${listId}-${options.indexOf(option)}`;

  const choose = (option: Option): void => {
    // It closes first, so that whatever the option opens finds the focus back on the page.
    flushSync(onClose);
    option.run();
  };
  // Omnibar would wait for Enter to come up, by when a quick typist has pressed the next key.
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    event.stopPropagation();
    if (!active) return;
    if (step) setMovedTo(options.at((options.indexOf(active) + step) % options.length)?.id);
    else choose(active);
  };

  const renderList: ItemListRenderer<Option> = () => (
    <>
      <Menu id={listId} role="listbox" aria-label={label} className={styles.list}>
        {options.map((option) => (
          <Line
            key={option.id}
            id={idOf(option)}
            option={option}
            isActive={option === active}
            onChoose={choose}
          />
        ))}
      </Menu>
      <p className={styles.notice} role="status">
        {notice ?? (active ? '' : 'Nothing matches')}
      </p>
    </>
  );
  return (
    <InstantOverlay>
      <Omnibar<Option>
        isOpen
        className={styles.picker}
        items={options}
        itemsEqual="id"
        query={text}
        itemRenderer={() => null}
        itemListRenderer={renderList}
        overlayProps={INSTANT}
        inputProps={{
          role: 'combobox',
          placeholder,
          spellCheck: false,
          'aria-label': label,
          'aria-expanded': true,
          'aria-controls': listId,
          'aria-activedescendant': active && idOf(active),
          onKeyDown,
        }}
        onQueryChange={(typed) => {
          setMovedTo(undefined);
          onType(typed);
        }}
        onItemSelect={choose}
        onClose={onClose}
      />
    </InstantOverlay>
  );
}

function Line(props: {
  id: string;
  option: Option;
  isActive: boolean;
  onChoose: (option: Option) => void;
}): ReactElement {
  const { id, option, isActive, onChoose } = props;
  const label = (
    <span className={styles.hint}>
      {option.hint}
      {option.combo && <KeyComboTag minimal combo={option.combo} />}
    </span>
  );
  return (
    <MenuItem
      id={id}
      ref={isActive ? scrollIntoView : undefined}
      roleStructure="listoption"
      tagName="div"
      tabIndex={undefined}
      active={isActive}
      icon={option.icon}
      text={option.title}
      labelElement={label}
      onClick={() => onChoose(option)}
    />
  );
}

function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
