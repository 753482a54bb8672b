import type { CollectorChange, CollectorStatus, SettingField } from '#shared/api/collectors.ts';

/** A setting as its input holds it. For a secret, "" keeps the stored one and null removes it. */
export type Typed = string | boolean | null;

export interface SettingsDraft {
  interval: string;
  settings: Record<string, Typed>;
}

export function typedOf({ kind }: SettingField, value: unknown): Typed {
  if (kind === 'secret') return '';
  if (kind === 'switch') return value === true;
  return [value].flat().join('\n');
}

export function draftOf({ interval_minutes: minutes, settings }: CollectorStatus): SettingsDraft {
  const typed = settings.map((field): [string, Typed] => [field.name, typedOf(field, field.value)]);
  return { interval: String(minutes), settings: Object.fromEntries(typed) };
}

/** Only what was edited is sent, so that an untouched default follows later versions. */
export function changeOf(collector: CollectorStatus, draft: SettingsDraft): CollectorChange {
  const stored = draftOf(collector);
  const edited = collector.settings
    .filter(({ name }) => draft.settings[name] !== stored.settings[name])
    .map((field): [string, unknown] => [field.name, valueOf(field, draft.settings[field.name])]);
  return {
    interval_minutes: draft.interval === stored.interval ? undefined : Number(draft.interval),
    settings: Object.fromEntries(edited),
  };
}

function valueOf({ kind }: SettingField, typed: Typed | undefined): unknown {
  if (typeof typed !== 'string') return typed;
  if (kind === 'addresses') return typed.split(/\s+/).filter(Boolean);
  return kind === 'number' && /^\s*\d+\s*$/.test(typed) ? Number(typed) : typed;
}
