import { useQueries } from '@tanstack/react-query';
import { z } from 'zod';
import { hasStatus } from '#renderer/api/client.ts';
import { listQuery, type ListParameters } from '#renderer/api/lists.ts';
import { ENTITY_KINDS, isCatalogueName, labelOf } from '#renderer/entities/entity-kinds.ts';
import { entityRoute } from '#renderer/entities/entity-routes.ts';
import { TICKET_LABELS, ticketRoute } from '#renderer/entities/ticket-link.tsx';
import { useIsSettled } from '#renderer/ui/settled.ts';
import { optionalText, textList } from '#shared/api/basics.ts';
import { defangText } from '#shared/defang.ts';
import { asYouType } from '#shared/filter/write-filter.ts';
import { foldText } from '#shared/words.ts';
import type { Place } from './place.ts';

const MOST_OF_A_KIND = 5;
const SHORTEST_NAME = 2;

/** A tactic is the one kind of entry that has no page. */
const CATALOGUES = Object.keys(ENTITY_KINDS).filter((name) => name !== 'tactics');
const TICKETS = Object.keys(TICKET_LABELS).filter((name) => name !== 'signals');

const foundSchema = z.object({
  id: z.int(),
  collection: z.string(),
  name: z.string(),
  external_id: optionalText,
  aliases: textList,
});
type Found = z.infer<typeof foundSchema>;

/** The entities and tickets that some text names, best first. `#12` is the ticket with that id. */
export function useFoundRecords(text: string): { records: Place[]; notice?: string } {
  const isSettled = useIsSettled(text);
  const queries = useQueries({
    queries: questionsFor(text).map(([path, parameters]) => ({
      ...listQuery({ path, schema: foundSchema }, parameters),
      enabled: isSettled,
    })),
  });
  // Until all have answered, a better match could still push in under the cursor.
  if (queries.some(({ isPending }) => isPending)) return { records: [], notice: 'Searching…' };

  const found = queries.flatMap(({ data }) => data?.data ?? []);
  const ranked = found.toSorted((first, second) => rankOf(first, text) - rankOf(second, text));
  // A collection that lacks the filter's field, or that the user may not read, has no match.
  const error = queries.find((query) => query.error && !hasStatus(query.error, 400, 402))?.error;
  return { records: ranked.map(placeOf), notice: error?.message };
}

function questionsFor(text: string): [path: string, parameters: ListParameters][] {
  const tickets = TICKETS.map((name) => `issue/${name}`);
  const [, id] = /^#(\d{1,12})$/.exec(text) ?? [];
  if (id) return tickets.map((path) => [path, { resource_id: id }]);
  if (text.length < SHORTEST_NAME) return [];
  const parameters = { filter: asYouType(text), length: MOST_OF_A_KIND };
  const paths = [...CATALOGUES.map((name) => `catalog/${name}`), ...tickets];
  return paths.map((path) => [path, parameters]);
}

/** The whole name, then its start, then a part of it, and last a mention in the record's text. */
function rankOf({ name, external_id: externalId, aliases }: Found, text: string): number {
  const typed = foldText(text);
  const names = [name, externalId ?? '', ...aliases].map(foldText);
  const matches = [
    names.includes(typed),
    names.some((each) => each.startsWith(typed)),
    names.some((each) => each.includes(typed)),
    true,
  ];
  return matches.indexOf(true);
}

function placeOf(record: Found): Place {
  const { id, collection } = record;
  const title = defangText(labelOf(record));
  if (!isCatalogueName(collection)) {
    const icon = collection === 'incidents' ? 'inbox' : 'document';
    return { route: ticketRoute(record), title, icon, hint: `${TICKET_LABELS[collection]} #${id}` };
  }
  const { icon, label } = ENTITY_KINDS[collection];
  return { route: entityRoute(record) ?? '', title, icon, hint: label };
}
