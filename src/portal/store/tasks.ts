import { uptime } from 'node:os';
import { ApiError } from '#shared/api-error.ts';
import type { ListQuery, Page } from '#shared/api/basics.ts';
import { isActive, taskSchema, type Task } from '#shared/api/tasks.ts';
import { logChange } from './change-log.ts';
import type { Database } from './database.ts';
import { isRunning, NO_PROCESS, THIS_PROCESS, type ProcessName } from './processes.ts';
import { assertMayChange, inScope, type View } from './scope.ts';
import { sql } from './sql.ts';

const KEPT_TASKS = 500;
const ACTIVE = sql`status IN ('queued', 'running')`;

interface TaskRow {
  id: number;
  owner: number;
  data: string;
}

export function createTask(db: Database, owner: number, task: Pick<Task, 'kind' | 'name'>): Task {
  const { processId, mark } = THIS_PROCESS;
  const start = { status: 'queued', progress: 0, result: {}, created_at: new Date() };
  const data = { ...task, ...start, process_mark: mark };
  const row = db.one<TaskRow>(sql`
    INSERT INTO tasks (owner, process_id, data)
    VALUES (${owner}, ${processId}, ${JSON.stringify(data)}) RETURNING id, owner, data`);
  db.run(sql`
    DELETE FROM tasks WHERE NOT ${ACTIVE}
      AND id <= (SELECT id FROM tasks ORDER BY id DESC LIMIT 1 OFFSET ${KEPT_TASKS})`);
  logChange(db, { owner, collection: 'tasks', id: row.id });
  return taskOf(row);
}

/** A task that has ended stays as it ended. Only a change of status is worth a log entry. */
export function updateTask(db: Database, id: number, change: Partial<Task>): void {
  const hasEnded = change.status !== undefined && !isActive({ status: change.status });
  const ending = hasEnded ? { step: null, finished_at: new Date() } : {};
  const row = db.get<TaskRow>(
    sql`SELECT id, owner, data FROM tasks WHERE id = ${id} AND ${ACTIVE}`,
  );
  if (!row) return;
  const data = JSON.stringify({ ...JSON.parse(row.data), ...change, ...ending });
  db.run(sql`UPDATE tasks SET data = ${data} WHERE id = ${id}`);
  if (change.status) logChange(db, { owner: row.owner, collection: 'tasks', id });
}

export function activeTask(db: Database, id: number | null): Task | undefined {
  const row = db.get<TaskRow>(
    sql`SELECT id, owner, data FROM tasks WHERE id = ${id} AND ${ACTIVE}`,
  );
  return row && taskOf(row);
}

/** A collector runs all day, and its tasks would otherwise push every import off the list. */
export function dropCollectionsBefore(db: Database, name: string, id: number): void {
  db.run(sql`
    DELETE FROM tasks
    WHERE id < ${id} AND data ->> 'kind' = 'collection' AND data ->> 'name' = ${name}`);
}

export function getTask(view: View, id: string | number): Task {
  return taskOf(taskRow(view, id));
}

export function listTasks(
  view: View,
  { start, length }: Pick<ListQuery, 'start' | 'length'>,
): Page<Task> {
  const rows = view.db.all<TaskRow>(sql`
    SELECT id, owner, data FROM tasks t WHERE ${inScope(view.principal, 't')}
    ORDER BY id DESC LIMIT ${length} OFFSET ${start}`);
  const { total } = view.db.one<{ total: number }>(sql`
    SELECT count(*) AS total FROM tasks t WHERE ${inScope(view.principal, 't')}`);
  return { data: rows.map(taskOf), total, aggregations: {} };
}

/** The request goes through the database, so it also reaches a task in another process. */
export function requestCancel(view: View, id: string | number): Task {
  const row = taskRow(view, id);
  assertMayChange(view.principal, row.owner);
  view.db.run(sql`UPDATE tasks SET cancel_requested = 1 WHERE id = ${row.id}`);
  if (taskOf(row).status === 'queued') updateTask(view.db, row.id, { status: 'cancelled' });
  return getTask(view, id);
}

export function isCancelRequested(db: Database, id: number): boolean {
  return db.get(sql`SELECT 1 FROM tasks WHERE id = ${id} AND cancel_requested`) !== undefined;
}

/** In a restored workspace, the process that ran a task may be alive and at work somewhere else. */
export function disownTasks(db: Database): void {
  db.run(sql`UPDATE tasks SET process_id = ${NO_PROCESS} WHERE ${ACTIVE}`);
}

/** The unfinished tasks of processes that are gone. */
export function abandonedTasks(db: Database): { id: number; owner: number }[] {
  const rows = db.all<ProcessName & { id: number; owner: number; createdAt: string }>(sql`
    SELECT id, owner, process_id AS processId, data ->> 'process_mark' AS mark,
      data ->> 'created_at' AS createdAt
    FROM tasks WHERE ${ACTIVE}`);
  // After a reboot, some other program may have the same process id.
  const bootedAt = new Date(Date.now() - uptime() * 1000).toISOString();
  return rows.filter((task) => task.createdAt < bootedAt || !isRunning(task));
}

function taskRow({ db, principal }: View, id: string | number): TaskRow {
  const row = db.get<TaskRow>(sql`
    SELECT id, owner, data FROM tasks t WHERE id = ${id} AND ${inScope(principal, 't')}`);
  if (!row) throw new ApiError('NotFound', `There is no task ${id}.`);
  return row;
}

function taskOf({ id, data }: TaskRow): Task {
  return taskSchema.parse({ ...JSON.parse(data), id });
}
