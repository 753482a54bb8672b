import { Button, type OptionProps } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { changeCollector } from '#renderer/api/collectors.ts';
import { FormDialog } from '#renderer/ui/form-dialog.tsx';
import { SelectField } from '#renderer/ui/select-field.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import type { CollectorStatus } from '#shared/api/collectors.ts';
import { countOf, unique } from '#shared/words.ts';
import { SettingInput } from './setting-input.tsx';
import { changeOf, draftOf, typedOf, type SettingsDraft } from './settings-draft.ts';

const HOUR = 60;
const DAY = 24 * HOUR;
const INTERVALS = [1, 5, 15, 30, HOUR, 2 * HOUR, 6 * HOUR, 12 * HOUR, DAY, 7 * DAY];

interface Props {
  collector: CollectorStatus;
  isTurningOn: boolean;
  onClose: () => void;
}

export function SettingsDialog({ collector, isTurningOn, onClose }: Props): ReactElement {
  const { name, title, settings: fields } = collector;
  const form = useForm<SettingsDraft>({ defaultValues: draftOf(collector) });
  const submission = useSubmission(form, {
    send: (draft) =>
      changeCollector(name, {
        ...changeOf(collector, draft),
        ...(isTurningOn && { enabled: true }),
      }),
    onSent: onClose,
  });
  const restoreDefaults = (): void => {
    for (const field of fields)
      form.setValue(`settings.${field.name}`, typedOf(field, field.default));
  };
  return (
    <FormDialog
      title={title}
      submitText={isTurningOn ? 'Save and turn on' : 'Save'}
      sending={submission}
      onSubmit={submission.submit}
      onClose={onClose}
    >
      {fields.map((field, index) => (
        <SettingInput key={field.name} control={form.control} field={field} isFirst={index === 0} />
      ))}
      <SelectField
        control={form.control}
        name="interval"
        label="Run every"
        options={intervalsOf(collector)}
      />
      {collector.is_public && (
        <Button size="small" text="Restore the defaults" onClick={restoreDefaults} />
      )}
    </FormDialog>
  );
}

function intervalsOf(collector: CollectorStatus): OptionProps[] {
  const allowed = INTERVALS.filter((minutes) => minutes >= collector.shortest_interval_minutes);
  return unique([...allowed, collector.interval_minutes])
    .toSorted((first, second) => first - second)
    .map((minutes) => ({ value: minutes, label: inLargestUnit(minutes) }));
}

function inLargestUnit(minutes: number): string {
  if (minutes % DAY === 0) return countOf(minutes / DAY, 'day');
  return minutes % HOUR === 0 ? countOf(minutes / HOUR, 'hour') : countOf(minutes, 'minute');
}
