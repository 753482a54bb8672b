import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { replaceFile } from '#disk/replace-file.ts';
import { LONGEST_NAME, teamIdSchema, workspaceNameSchema } from '#shared/ipc/workspaces.ts';
import type { OwnWorkspace, TeamWorkspace, WorkspaceEntry } from '#shared/ipc/workspaces.ts';
import { portalAddressSchema } from './team/portal-address.ts';

const OWN_WORKSPACES: OwnWorkspace[] = [
  { id: 'local', kind: 'local', name: 'This computer' },
  { id: 'sample', kind: 'sample', name: 'Sample' },
];

const teamsSchema = z.array(
  z.object({
    id: teamIdSchema,
    kind: z.literal('team'),
    name: workspaceNameSchema,
    address: portalAddressSchema,
  }),
);

/** Every workspace that this computer knows. Nothing in its file is secret. */
export class WorkspaceList {
  readonly #file: string;
  readonly #presetAddress: string | undefined;
  #teams: TeamWorkspace[];

  constructor(dataFolder: string, presetAddress?: string) {
    this.#presetAddress = presetAddress;
    this.#file = path.join(dataFolder, 'team-workspaces.json');
    this.#teams = readTeams(this.#file);
  }

  get entries(): WorkspaceEntry[] {
    const teams = this.#teams.map((team) => ({
      ...team,
      isPreset: team.address === this.#presetAddress,
    }));
    return [...OWN_WORKSPACES, ...teams];
  }

  find(id: string): WorkspaceEntry | undefined {
    return this.entries.find((entry) => entry.id === id);
  }

  get(id: string): WorkspaceEntry {
    const entry = this.find(id);
    if (!entry) throw new Error('That workspace has been removed.');
    return entry;
  }

  findByAddress(address: string): TeamWorkspace | undefined {
    return this.#teams.find((team) => team.address === address);
  }

  /** With no name, the host's is used. */
  add({ address, ...given }: { address: string; name?: string }): TeamWorkspace {
    const name = given.name ?? new URL(address).host.slice(0, LONGEST_NAME);
    const id = `team-${randomBytes(6).toString('hex')}`;
    const team: TeamWorkspace = { id, kind: 'team', name, address };
    this.#save([...this.#teams, team]);
    return team;
  }

  rename(id: string, name: string): void {
    this.#save(this.#teams.map((team) => (team.id === id ? { ...team, name } : team)));
  }

  checkRemovable(id: string): void {
    const entry = this.get(id);
    if (entry.kind === 'team' && entry.isPreset) {
      throw new Error(`${entry.name} is set by your organisation, and cannot be removed.`);
    }
  }

  remove(id: string): void {
    this.#save(this.#teams.filter((team) => team.id !== id));
  }

  #save(teams: TeamWorkspace[]): void {
    replaceFile(this.#file, `${JSON.stringify(teams, null, 2)}\n`, { flush: true });
    this.#teams = teams;
  }
}

function readTeams(file: string): TeamWorkspace[] {
  if (!existsSync(file)) return [];
  try {
    return teamsSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    // It names the folders that may hold unsent changes, so it must not be overwritten.
    const kept = `${file}.damaged-${Date.now()}`;
    renameSync(file, kept);
    console.error(`The list of team workspaces cannot be read. It was kept as ${kept}.`);
    return [];
  }
}
