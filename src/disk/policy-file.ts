import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { describeInvalid, messageOf } from '#shared/api-error.ts';
import { workspaceNameSchema } from '#shared/ipc/workspaces.ts';
import type { Policy } from '#shared/policy.ts';
import { isPrivateChannel } from '#shared/private-channel.ts';
import { describeFileError, errorCodeOf } from './file-errors.ts';

/**
 * Spelt out, because a user can change any variable that names these folders. ProgramData will not
 * do on Windows: anyone may make a folder there.
 */
const PLACES: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'C:\\Program Files\\Common Files\\Watchfloor\\policy.json',
  darwin: '/Library/Application Support/Watchfloor/policy.json',
};
const MACHINE_POLICY_FILE = PLACES[process.platform] ?? '/etc/watchfloor/policy.json';

const addressSchema = z
  .string()
  .refine(isPrivateChannel, { error: 'It must be an https:// address', abort: true })
  .refine((text) => {
    const { username, password } = new URL(text);
    return !username && !password;
  }, 'Leave the username and password out of the address');

/** Strict, because a misspelt key would otherwise leave on what an administrator meant to be off. */
const rulesSchema = z.strictObject({
  team_portal: z
    .strictObject({
      address: addressSchema.transform((text) => new URL(text).origin),
      name: workspaceNameSchema.optional(),
    })
    .optional(),
  updates: z.boolean().default(true),
  update_feed: addressSchema.optional(),
  collectors: z.boolean().default(true),
});

const NO_POLICY: Policy = { ...rulesSchema.parse({}), file: null, problem: null };
const FAILING_SAFE = 'Sources and updates are off until an administrator mends it.';

/** `trialFile` counts only where the machine has no policy, so it can never lift one. */
export function readPolicy(trialFile?: string, machineFile = MACHINE_POLICY_FILE): Policy {
  const machines = policyIn(machineFile);
  if (machines || !trialFile) return machines ?? NO_POLICY;
  return policyIn(trialFile) ?? unusable(trialFile, `There is no policy file ${trialFile}.`);
}

function policyIn(file: string): Policy | undefined {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    if (errorCodeOf(error) === 'ENOENT') return undefined;
    return unusable(file, describeFileError("read your organisation's policy in", file, error));
  }
  try {
    return { ...rulesIn(bytes), file, problem: null };
  } catch (error) {
    const cause = messageOf(error);
    return unusable(file, `Your organisation's policy in ${file} cannot be used: ${cause}.`);
  }
}

function rulesIn(bytes: Buffer): z.infer<typeof rulesSchema> {
  // Windows PowerShell writes its files as UTF-16.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  const { data, error } = rulesSchema.safeParse(parseJson(new TextDecoder(encoding).decode(bytes)));
  if (error) throw new Error(describeInvalid(error));
  return data;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message may quote the file, and this one goes into diagnostics.
    const place = /line \d+ column \d+/.exec(messageOf(error))?.[0];
    throw new Error(place ? `it is not JSON at ${place}` : 'it is not JSON', { cause: error });
  }
}

function unusable(file: string, cause: string): Policy {
  return { updates: false, collectors: false, file, problem: `${cause} ${FAILING_SAFE}` };
}
