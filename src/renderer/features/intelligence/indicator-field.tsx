import { FormGroup, HTMLSelect, TextArea } from '@blueprintjs/core';
import { useDeferredValue, useId, useMemo, type ReactElement } from 'react';
import { asLabel } from '#renderer/ui/formats.ts';
import type { Indicator } from '#shared/api/indicators.ts';
import { defangIndicator } from '#shared/defang.ts';
import { indicatorsTyped } from '#shared/report-indicators.ts';
import styles from './form.module.css';
import { describeCounts, TYPE_NAMES } from '#renderer/entities/indicator-types.ts';
import type { Draft } from './report-draft.ts';

/** Past this many, the rest keep their likelier reading. */
const CHOICES_SHOWN = 50;

interface Props {
  draft: Draft;
  known: Indicator[] | undefined;
  onChange: (change: Partial<Draft>) => void;
}

/** Takes any text, and says what was found in it before anything is saved. */
export function IndicatorField({ draft, known, onChange }: Props): ReactElement {
  const id = useId();
  const text = useDeferredValue(draft.iocs);
  const chosen = draft.ioc_types;
  const found = useMemo(() => indicatorsTyped(text, known ?? [], chosen), [text, known, chosen]);
  const ambiguous = found.filter(({ choices }) => choices).slice(0, CHOICES_SHOWN);
  const summary = found.length > 0 ? `Found ${describeCounts(found)}.` : 'No indicator found.';

  return (
    <>
      <FormGroup
        label="Indicators"
        labelFor={id}
        helperText={text.trim() ? summary : 'Paste any text, defanged or not.'}
      >
        <TextArea
          id={id}
          className={styles.indicators}
          fill
          rows={4}
          spellCheck={false}
          value={draft.iocs}
          onChange={({ target }) => onChange({ iocs: target.value })}
        />
      </FormGroup>
      {ambiguous.map(({ value, type, choices = [] }) => (
        <label key={value} className={styles.choice}>
          <span>
            <code>{defangIndicator(value)}</code> is a
          </span>
          <HTMLSelect
            options={choices.map((each) => ({
              value: each,
              label: asLabel(TYPE_NAMES[each].label),
            }))}
            value={type}
            onChange={({ target }) => {
              const picked = choices.find((each) => each === target.value);
              if (picked) onChange({ ioc_types: { ...chosen, [value]: picked } });
            }}
          />
        </label>
      ))}
    </>
  );
}
