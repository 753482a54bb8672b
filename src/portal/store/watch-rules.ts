import { z } from 'zod';
import { ApiError } from '#shared/api-error.ts';
import { time } from '#shared/api/basics.ts';
import { newWatchRuleSchema } from '#shared/api/watch-rules.ts';
import type { NewWatchRule, WatchRuleChange } from '#shared/api/watch-rules.ts';
import { foldText } from '#shared/words.ts';
import { signals } from '../collections/signals.ts';
import { logChange } from './change-log.ts';
import { assertMayRead, type View } from './scope.ts';
import { signalConditionOf } from './signals/signal-filter.ts';
import { sql } from './sql.ts';

const MOST_FOR_ONE_CLIENT = 200;

const storedSchema = newWatchRuleSchema.extend({ author: z.string(), updated_at: time });

/** A rule that an analyst wrote. */
export type WrittenRule = z.infer<typeof storedSchema> & { id: string };

export function writtenRules({ db, principal }: View): WrittenRule[] {
  const rows = db.all<{ id: number; data: string }>(sql`
    SELECT id, data FROM watch_rules WHERE owner = ${principal.clientId} ORDER BY id`);
  return rows.map(({ id, data }) => ({ ...storedSchema.parse(JSON.parse(data)), id: String(id) }));
}

export function createWrittenRule(view: View, rule: NewWatchRule): string {
  if (writtenRules(view).length >= MOST_FOR_ONE_CLIENT) {
    const message = `A client can have ${MOST_FOR_ONE_CLIENT} watch rules. Delete one first.`;
    throw new ApiError('LimitExceeded', message);
  }
  const { id } = view.db.one<{ id: number }>(sql`
    INSERT INTO watch_rules (owner, data)
    VALUES (${view.principal.clientId}, ${checkedData(view, rule, null)}) RETURNING id`);
  logRuleChange(view);
  return String(id);
}

export function changeWrittenRule(view: View, id: string, change: WatchRuleChange): void {
  const { id: _, ...stored } = getWrittenRule(view, id);
  const data = checkedData(view, { ...stored, ...change }, id);
  view.db.run(sql`UPDATE watch_rules SET data = ${data} WHERE id = ${id}`);
  logRuleChange(view);
}

export function deleteWrittenRule(view: View, id: string): void {
  view.db.run(sql`DELETE FROM watch_rules WHERE id = ${getWrittenRule(view, id).id}`);
  logRuleChange(view);
}

/** The ids of the built-in rules that are switched off. */
export function mutedRules({ db, principal }: View): string[] {
  const rows = db.all<{ rule: string }>(sql`
    SELECT rule FROM muted_watch_rules WHERE owner = ${principal.clientId} ORDER BY rule`);
  return rows.map(({ rule }) => rule);
}

export function switchBuiltInRule(view: View, id: string, isEnabled: boolean): void {
  const owner = view.principal.clientId;
  view.db.run(
    isEnabled
      ? sql`DELETE FROM muted_watch_rules WHERE owner = ${owner} AND rule = ${id}`
      : sql`INSERT OR IGNORE INTO muted_watch_rules VALUES (${owner}, ${id})`,
  );
  logRuleChange(view);
}

export function noSuchRule(id: string): ApiError {
  return new ApiError('NotFound', `There is no watch rule ${id}.`);
}

function getWrittenRule(view: View, id: string): WrittenRule {
  const rule = writtenRules(view).find((each) => each.id === id);
  if (!rule) throw noSuchRule(id);
  return rule;
}

function checkedData(view: View, rule: NewWatchRule, ownId: string | null): string {
  // A rule's alerts quote signals, so it must not show its writer what a search would not.
  assertMayRead(view.principal, signals);
  signalConditionOf(view, rule.filter);
  const namesake = writtenRules(view).find(
    ({ id, name }) => id !== ownId && foldText(name) === foldText(rule.name),
  );
  if (namesake)
    throw new ApiError('Conflict', `There is already a rule called "${namesake.name}".`);
  return JSON.stringify({
    ...rule,
    author: view.principal.name,
    updated_at: new Date().toISOString(),
  });
}

function logRuleChange({ db, principal }: View): void {
  logChange(db, { owner: principal.clientId, collection: 'watch_rules' });
}
