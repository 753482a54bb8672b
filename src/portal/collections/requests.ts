import { requestFields } from '#shared/api/requests.ts';
import { embedded, linksTo, type Collection, type TicketName } from './collection.ts';
import { REPORTS } from './tickets.ts';

function requests(name: TicketName): Collection {
  return {
    name,
    path: `issue/${name}`,
    permission: 'everyone',
    schema: requestFields,
    searchable: ['name', 'description'],
    defaultSort: '-updated_at',
    relations: { ...REPORTS, incidents: embedded(linksTo('incidents')) },
  };
}

export const takedowns = requests('takedowns');
export const serviceRequests = requests('rfis');
export const supportRequests = requests('support');
