import type { z } from 'zod';
import type { CollectorHost } from './host.ts';
import type { Run } from './run.ts';

export const HOURLY = 60;
export const DAILY = 24 * HOURLY;

interface Description {
  /** What the API and the command line call it. */
  name: string;
  title: string;
  brings: string;
  /** What leaves the machine, in words for the person who turns it on. */
  sends: string;
  terms: string;
  /** It needs no key and no setting, so "Get public intelligence" turns it on. */
  isPublic?: boolean;
  /** What it fetches or keeps depends on the profiles, so a change to one makes it due. */
  followsProfiles?: boolean;
  intervalMinutes: number;
  /** The shortest interval that the service allows, or that is of any use. */
  shortestMinutes: number;
}

interface Definition<Settings extends z.ZodObject> extends Description {
  /** Made of the fields in `settings.ts`. Each has a default. */
  settings: Settings;
  /** Says what is wrong with settings that have the right shape, before it is turned on. */
  problemWith?(settings: z.output<Settings>, host: CollectorHost): string | undefined;
  collect(run: Run, settings: z.output<Settings>): Promise<void>;
}

export interface Collector extends Description {
  settings: z.ZodObject;
  problemWith(settings: unknown, host: CollectorHost): string | undefined;
  collect(run: Run, settings: unknown): Promise<void>;
}

/** Stored settings are parsed here, so a collector only ever sees values of its schema's types. */
export function defineCollector<Settings extends z.ZodObject>(
  definition: Definition<Settings>,
): Collector {
  const { settings: schema } = definition;
  return {
    ...definition,
    problemWith: (settings, host) => definition.problemWith?.(schema.parse(settings), host),
    collect: (run, settings) => definition.collect(run, schema.parse(settings)),
  };
}
