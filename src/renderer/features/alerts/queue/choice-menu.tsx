import { Button, Menu, MenuItem, type IconName } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Popover } from '#renderer/ui/popover.tsx';
import styles from './queue.module.css';

export interface Choice {
  value: string;
  label: string;
  icon?: IconName | ReactElement;
}

interface Props {
  label: string;
  choices: Choice[];
  chosen: string[];
  /** The menu stays open, so that more can be chosen. */
  isMultiple?: boolean;
  onChoose: (value: string) => void;
  /** The button that opens it. By default, one that names the filter and its choice. */
  children?: ReactElement;
}

export function ChoiceMenu(props: Props): ReactElement {
  const { label, choices, chosen, isMultiple, onChoose, children } = props;
  const menu = (
    <Menu className={styles.menu} role="listbox" aria-label={label}>
      {choices.map(({ value, label: text, icon }) => (
        <MenuItem
          key={value}
          roleStructure="listoption"
          text={text}
          icon={icon}
          selected={chosen.includes(value)}
          shouldDismissPopover={!isMultiple}
          onClick={() => onChoose(value)}
        />
      ))}
    </Menu>
  );
  const names = chosen
    .filter(Boolean)
    .map((value) => choices.find((choice) => choice.value === value)?.label ?? value);
  return (
    <Popover content={menu} placement="bottom-start">
      {children ?? (
        <Button
          size="small"
          variant="minimal"
          endIcon="caret-down"
          ellipsizeText
          intent={names.length > 0 ? 'primary' : 'none'}
          text={names.length > 0 ? `${label}: ${names.join(', ')}` : label}
        />
      )}
    </Popover>
  );
}
