import { Button, InputGroup, Label, Menu, MenuItem } from '@blueprintjs/core';
import type { ButtonProps } from '@blueprintjs/core';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import { zoneName } from './formats.ts';
import { daysOf, TIMEFRAME_PRESETS, timeframeOf } from '#shared/search/timeframes.ts';
import { Popover } from './popover.tsx';
import styles from './popovers.module.css';

const CHOICES = [{ value: '', label: 'All time' }, ...TIMEFRAME_PRESETS];

interface Props {
  value: string;
  onChange: (timeframe: string) => void;
}

export function timeframeLabel(timeframe: string): string | undefined {
  const days = daysOf(timeframe);
  if (!days) return CHOICES.find(({ value }) => value === timeframe)?.label;
  if (days.from && days.to) return `${days.from} to ${days.to}`;
  return days.from ? `Since ${days.from}` : `Until ${days.to}`;
}

export function TimeframeFilter({
  value,
  onChange,
  ...look
}: Props & Pick<ButtonProps, 'size' | 'variant' | 'icon' | 'ellipsizeText'>): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const choose = (timeframe: string): void => {
    setOpen(false);
    onChange(timeframe);
  };
  const content = (
    <div className={styles.timeframe}>
      <Menu role="listbox" aria-label="Timeframes">
        {CHOICES.map((choice) => (
          <MenuItem
            key={choice.value}
            roleStructure="listoption"
            text={choice.label}
            selected={choice.value === value}
            onClick={() => choose(choice.value)}
          />
        ))}
      </Menu>
      <DaysForm key={value} value={value} onChange={choose} />
    </div>
  );
  return (
    <Popover isOpen={isOpen} content={content} placement="bottom-start" onInteraction={setOpen}>
      <Button
        variant="outlined"
        icon="calendar"
        {...look}
        endIcon="caret-down"
        intent={value ? 'primary' : 'none'}
        text={value ? `Timeframe: ${timeframeLabel(value)} (${zoneName()})` : 'Timeframe'}
      />
    </Popover>
  );
}

function DaysForm({ value, onChange }: Props): ReactElement {
  const [days, setDays] = useState(daysOf(value) ?? { from: '', to: '' });
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    onChange(timeframeOf(days));
  };
  return (
    <form className={styles.popover} onSubmit={submit}>
      <Label>
        From ({zoneName()})
        <InputGroup
          type="date"
          max="9999-12-31"
          value={days.from}
          onValueChange={(from) => setDays({ ...days, from })}
        />
      </Label>
      <Label>
        To
        <InputGroup
          type="date"
          min={days.from}
          max="9999-12-31"
          value={days.to}
          onValueChange={(to) => setDays({ ...days, to })}
        />
      </Label>
      <Button fill type="submit" text="Apply" disabled={!days.from && !days.to} />
    </form>
  );
}
