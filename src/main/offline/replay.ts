import { z } from 'zod';
import { errorBodySchema, type ErrorBody } from '#shared/api-error.ts';
import { clashSchema, UNCHANGED_SINCE } from '#shared/api/sync.ts';
import type { Connection } from './connection.ts';
import { halvesOf, overruling } from './entry-rewrites.ts';
import type { Entry, Outbox } from './outbox.ts';
import { isOfflineId, renumber } from './renumbering.ts';
import { withHeader } from './request-json.ts';

/** These say nothing about the change itself: the sign-in has ended, or the portal is busy. */
const TRY_LATER = [401, 408, 429, 502, 503, 504];
const CLASH = 412;

const withId = z.looseObject({ id: z.int() });

/**
 * Sends one change, and resolves to false if it has to be tried again later. It leaves the outbox
 * only once the portal has answered, and its key makes the portal apply a repeat only once.
 */
export async function replay(
  connection: Connection,
  outbox: Outbox,
  entry: Entry,
): Promise<boolean> {
  const original = outbox.requestOf(entry);
  const request = await renumber(original, outbox.realIds);
  const response = await connection.send(withHeader(request, UNCHANGED_SINCE, String(entry.seen)));
  if (TRY_LATER.includes(response.status)) return false;

  const reply: unknown = await response.json().catch(() => undefined);
  const error = errorBodySchema.safeParse(reply).data;
  // A proxy's or a captive portal's own page says nothing of whether the change arrived. It counts
  // as a refusal only if other requests get through, as when an upload is too large for it.
  if (response.ok && reply === undefined) return false;
  if (!response.ok && !error && !(await connection.reachesPortal())) return false;
  const isMoot = entry.isQuiet || (response.status === CLASH && entry.tickets.length === 0);
  if (response.ok || isMoot) {
    outbox.finish(entry, ticketMadeBy(entry, response.status, reply));
    return true;
  }

  // Halves get new keys, so they need the portal's own word that the whole was not applied.
  const maySplit = error && response.status !== 403 && response.status < 500;
  const halves = maySplit && (await halvesOf(entry, original));
  if (halves) outbox.replace(entry, halves);
  else outbox.setState(entry, verdictOn(response.status, error));
  return true;
}

/** Puts a change that was refused back in line. One that clashed now overrules the colleague. */
export async function sendAgain(outbox: Outbox, id: number): Promise<void> {
  const held = outbox.find(id);
  if (!held || held.state === 'waiting') return;
  const waiting = { ...held, state: 'waiting', problem: null } as const;
  if (held.clashedAt === undefined) {
    outbox.setState(held, waiting);
  } else {
    outbox.replace(held, await overruling(waiting, outbox.requestOf(held)));
    outbox.noteSeen(held.tickets, held.clashedAt);
  }
}

function ticketMadeBy(
  entry: Entry,
  status: number,
  reply: unknown,
): Parameters<Outbox['finish']>[1] {
  const [offline] = entry.tickets;
  const made = withId.safeParse(reply).data;
  const isCreation = status === 201 && offline && isOfflineId(offline.id);
  return isCreation && made ? { offlineId: offline.id, id: made.id } : undefined;
}

function verdictOn(status: number, error?: ErrorBody): Parameters<Outbox['setState']>[1] {
  const problem = error?.message ?? `A proxy in front of the portal refused it (HTTP ${status}).`;
  const clash = status === CLASH ? clashSchema.safeParse(error?.details).data : undefined;
  return { state: clash ? 'clashed' : 'refused', problem, clashedAt: clash?.sequence };
}
