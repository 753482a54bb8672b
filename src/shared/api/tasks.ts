import { z } from 'zod';
import { countOf } from '../words.ts';
import { optionalText, optionalTime, time } from './basics.ts';

export const countsSchema = z.object({
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  skipped: z.int(),
});
export type ImportCounts = z.infer<typeof countsSchema>;

const fileReportSchema = countsSchema
  .extend({
    file: z.string(),
    format: optionalText,
    problems: z
      .array(z.object({ record: z.string(), reason: z.string() }))
      .describe('Why records were skipped; the first 100'),
    notes: z.array(z.string()),
    error: z
      .object({ code: z.enum(['UnknownFormat', 'BadFile']), message: z.string() })
      .nullable()
      .describe('Why the file was refused and changed nothing or, if it has a format, broke off'),
  })
  .meta({ id: 'FileReport' });
export type FileReport = z.infer<typeof fileReportSchema>;

const taskResultSchema = z.object({
  files: z.array(fileReportSchema).default([]),
  alerts_raised: z.int().default(0),
  signals_removed: z.int().optional(),
});
export type TaskResult = z.infer<typeof taskResultSchema>;

export const taskSchema = z
  .object({
    id: z.int(),
    kind: z.enum(['import', 'detection', 'collection', 'retention']),
    name: z.string(),
    status: z.enum(['queued', 'running', 'done', 'failed', 'cancelled']),
    step: optionalText.describe('What it is doing now'),
    progress: z.number().min(0).max(1),
    result: taskResultSchema,
    error: optionalText,
    created_at: time,
    finished_at: optionalTime,
  })
  .meta({ id: 'Task' });
export type Task = z.infer<typeof taskSchema>;

export const uploadSchema = z
  .object({
    upload: z.string().describe('What to send with the next piece, and to import'),
    size: z.int().describe('The bytes received so far'),
  })
  .meta({ id: 'Upload' });

/** A task's error, unless it only repeats the refusal of one of its files. */
export function ownErrorOf(task: { error?: string | null; result: TaskResult }): string | null {
  const { error = null, result } = task;
  const isRefusal = result.files.some((file) => file.error?.message === error);
  return isRefusal ? null : error;
}

export function isActive({ status }: Pick<Task, 'status'>): boolean {
  return status === 'queued' || status === 'running';
}

export function totalCounts(reports: ImportCounts[]): ImportCounts {
  const sum = (key: keyof ImportCounts): number =>
    reports.reduce((total, report) => total + report[key], 0);
  return {
    added: sum('added'),
    updated: sum('updated'),
    unchanged: sum('unchanged'),
    skipped: sum('skipped'),
  };
}

/** "223 added, 34 updated, 1,370 unchanged, 0 skipped" */
export function describeCounts(counts: ImportCounts): string {
  const outcomes = ['added', 'updated', 'unchanged', 'skipped'] as const;
  return outcomes.map((outcome) => countOf(counts[outcome], outcome, outcome)).join(', ');
}
