import { FormGroup, HTMLSelect, InputGroup, TextArea } from '@blueprintjs/core';
import { useId, type ReactElement } from 'react';
import { ENTITY_KINDS } from '#renderer/entities/entity-kinds.ts';
import { EntityPicker } from '#renderer/entities/entity-picker.tsx';
import { markingOf, TLP_LEVELS } from '#shared/api/basics.ts';
import type { CatalogueName } from '#shared/api/catalogue.ts';
import type { Indicator } from '#shared/api/indicators.ts';
import { REPORT_LIMITS } from '#shared/api/report-writes.ts';
import { INTEL_CATEGORIES } from '#shared/intel-categories.ts';
import { unique } from '#shared/words.ts';
import styles from './form.module.css';
import { IndicatorField } from './indicator-field.tsx';
import type { Draft } from './report-draft.ts';

const RELATED: CatalogueName[] = [
  'threat_actors',
  'malware_kits',
  'attcks',
  'vulnerabilities',
  'sectors',
  'countries',
  'technologies',
  'companies',
];

const MARKINGS = [null, ...TLP_LEVELS].map((tlp) => ({ value: tlp ?? '', label: markingOf(tlp) }));

interface Props {
  draft: Draft;
  /** The indicators that the report has already. */
  known: Indicator[] | undefined;
  onChange: (change: Partial<Draft>) => void;
}

export function ReportFields({ draft, known, onChange }: Props): ReactElement {
  const id = useId();
  return (
    <div className={styles.columns}>
      <div>
        <FormGroup label="Title" labelFor={`${id}title`}>
          <InputGroup
            id={`${id}title`}
            autoFocus
            dir="auto"
            maxLength={REPORT_LIMITS.title}
            value={draft.name}
            onValueChange={(name) => onChange({ name })}
          />
        </FormGroup>
        <Prose
          label="Text"
          rows={8}
          value={draft.description}
          onChange={(description) => onChange({ description })}
        />
        <Prose
          label="Analyst note"
          rows={2}
          value={draft.analysts_note}
          onChange={(note) => onChange({ analysts_note: note })}
        />
        <IndicatorField draft={draft} known={known} onChange={onChange} />
      </div>
      <div className={styles.side}>
        <Labels draft={draft} onChange={onChange} />
        {RELATED.map((collection) => (
          <EntityPicker
            key={collection}
            collection={collection}
            label={ENTITY_KINDS[collection].plural}
            value={draft.related.filter((entry) => entry.collection === collection)}
            onChange={(picked) => {
              const others = draft.related.filter((entry) => entry.collection !== collection);
              const own = picked.map((entry) => ({ ...entry, collection }));
              onChange({ related: [...others, ...own] });
            }}
          />
        ))}
      </div>
    </div>
  );
}

function Labels({ draft, onChange }: Omit<Props, 'known'>): ReactElement {
  const id = useId();
  const categories = unique([...INTEL_CATEGORIES.toSorted(), draft.category ?? []].flat());
  return (
    <>
      <FormGroup label="Category" labelFor={`${id}category`}>
        <HTMLSelect
          id={`${id}category`}
          fill
          options={[{ value: '', label: 'Automatic' }, ...categories]}
          value={draft.category ?? ''}
          onChange={({ target }) => onChange({ category: target.value || null })}
        />
      </FormGroup>
      <FormGroup label="TLP" labelFor={`${id}tlp`}>
        <HTMLSelect
          id={`${id}tlp`}
          fill
          options={MARKINGS}
          value={draft.tlp ?? ''}
          onChange={({ target }) =>
            onChange({ tlp: TLP_LEVELS.find((level) => level === target.value) ?? null })
          }
        />
      </FormGroup>
    </>
  );
}

interface ProseProps {
  label: string;
  rows: number;
  value: string;
  onChange: (value: string) => void;
}

function Prose({ label, rows, value, onChange }: ProseProps): ReactElement {
  const id = useId();
  return (
    <FormGroup label={label} labelFor={id}>
      <TextArea
        id={id}
        className={styles.prose}
        fill
        dir="auto"
        rows={rows}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </FormGroup>
  );
}
