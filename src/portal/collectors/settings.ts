// The fields that a collector's settings are made of. The sources page builds its form from them.
import { z } from 'zod';
import { ApiError, describeInvalid } from '#shared/api-error.ts';
import type { SettingField } from '#shared/api/collectors.ts';
import { unique } from '#shared/words.ts';

const LONGEST_TEXT = 2000;
const MOST_ADDRESSES = 200;

export type Settings = Record<string, unknown>;

interface Wording {
  label: string;
  help?: string;
}

const fields = z.registry<Wording & { kind: SettingField['kind'] }>();
const line = z.string().trim().max(LONGEST_TEXT);

const webAddress = line.superRefine((text, context) => {
  if (text === '') return;
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) {
    context.addIssue(`"${text.slice(0, 80)}" is not an address that starts with https://`);
  } else if (url.username || url.password) {
    context.addIssue('An address cannot hold a username or password');
  }
});

export function textSetting(wording: Wording, initial = ''): z.ZodDefault<z.ZodString> {
  return line.default(initial).register(fields, { ...wording, kind: 'text' });
}

/** With no `initial` it may be empty, and the collector's `problemWith` says if it is needed. */
export function addressSetting(wording: Wording, initial = ''): z.ZodDefault<z.ZodString> {
  const address = initial ? webAddress.min(1, 'It cannot be blank') : webAddress;
  return address.default(initial).register(fields, { ...wording, kind: 'address' });
}

export function addressesSetting(
  wording: Wording,
  initial: string[] = [],
): z.ZodDefault<z.ZodArray<z.ZodString>> {
  const list = z.array(webAddress.min(1, 'It cannot be blank')).max(MOST_ADDRESSES);
  return list.default(initial).register(fields, { ...wording, kind: 'addresses' });
}

/** It is never served, and it is blanked out of every error. */
export function secretSetting(wording: Wording): z.ZodDefault<z.ZodString> {
  const secret = line.regex(/^\P{Cc}*$/u, 'It must be one line');
  return secret.default('').register(fields, { ...wording, kind: 'secret' });
}

export function numberSetting(
  wording: Wording,
  { initial, least, most }: { initial: number; least: number; most: number },
): z.ZodDefault<z.ZodInt> {
  const error = `It must be a whole number from ${least} to ${most}`;
  const number = z.int(error).min(least, error).max(most, error);
  return number.default(initial).register(fields, { ...wording, kind: 'number' });
}

export function switchSetting(wording: Wording, initial: boolean): z.ZodDefault<z.ZodBoolean> {
  const flag = z.boolean().default(initial);
  return flag.register(fields, { ...wording, kind: 'switch' });
}

/** For `problemWith`. */
export function needs(list: unknown[], what: string): string | undefined {
  return list.length === 0 ? `It needs ${what}.` : undefined;
}

/** The settings as they may be shown. */
export function describeSettings(schema: z.ZodObject, stored: Settings): SettingField[] {
  const values = schema.parse(stored);
  const defaults = schema.parse({});
  return Object.entries(schema.shape).map(([name, field]) => {
    const { kind = 'text', label = name, help = null } = fields.get(field) ?? {};
    const value = kind === 'secret' ? values[name] !== '' : values[name];
    return { name, kind, label, help, value, default: defaults[name] };
  });
}

export function secretsIn(schema: z.ZodObject, stored: Settings): string[] {
  return secretNames(schema).flatMap((name) => {
    const secret = stored[name];
    return typeof secret === 'string' && secret ? [secret] : [];
  });
}

export function addressesIn(schema: z.ZodObject, stored: Settings): URL[] {
  return describeSettings(schema, stored)
    .filter(({ kind }) => kind === 'address' || kind === 'addresses')
    .flatMap(({ value }) => [value].flat())
    .flatMap((address) => URL.parse(String(address)) ?? []);
}

/** Only what differs from a default is kept, so that a new version can mend a default address. */
export function changedSettings(schema: z.ZodObject, stored: Settings, change: Settings): Settings {
  const given = Object.entries({ ...stored, ...change }).filter(([, value]) => value !== null);
  const { data, error } = schema.strict().safeParse(Object.fromEntries(given));
  if (error) throw refusalOf(schema, error);

  const defaults = schema.parse({});
  const own = Object.entries(data).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]),
  );
  const settings = Object.fromEntries(own);
  const inherited = secretNames(schema).find((name) => name in settings && !(name in change));
  if (inherited && originsIn(schema, stored) !== originsIn(schema, settings)) {
    // Or any administrator could have a colleague's key sent to a server of their own.
    const problem = 'A key is not carried over to another server. Enter it again, or remove it';
    throw new ApiError('ValidationError', `${labelOf(schema, inherited)}: ${problem}.`);
  }
  return settings;
}

function refusalOf(schema: z.ZodObject, error: z.ZodError): ApiError {
  const [issue] = error.issues;
  const [name] = issue?.path ?? [];
  const message = name
    ? `${labelOf(schema, String(name))}: ${issue?.message}.`
    : describeInvalid(error);
  return new ApiError('ValidationError', message, error.issues);
}

function labelOf(schema: z.ZodObject, name: string): string {
  return fields.get(schema.shape[name])?.label ?? name;
}

function secretNames(schema: z.ZodObject): string[] {
  const all = Object.entries(schema.shape);
  return all.filter(([, field]) => fields.get(field)?.kind === 'secret').map(([name]) => name);
}

function originsIn(schema: z.ZodObject, settings: Settings): string {
  return unique(addressesIn(schema, settings).map(({ origin }) => origin)).join();
}
