import { requestFields } from '#shared/api/requests.ts';
import type { RequestCollection } from '#shared/request-status.ts';
import { embedded, linksTo, type Collection } from './collection.ts';
import { REPORTS, SUBJECTS } from './tickets.ts';

export interface Requests extends Collection {
  name: RequestCollection;
}

function requests(name: RequestCollection): Requests {
  return {
    name,
    path: `issue/${name}`,
    permission: 'everyone',
    trackerId: name === 'takedowns' ? 12 : 5,
    schema: requestFields,
    searchable: [
      'name',
      'description',
      'target',
      'provider',
      'provider_reference',
      'attachments.name',
      'attachments.sha256',
      'activities.detail',
    ],
    defaultSort: '-updated_at',
    relations: {
      ...SUBJECTS,
      incidents: embedded(linksTo('incidents')),
      finished_intel: embedded(REPORTS.finished_intel),
      raw_intel: embedded(REPORTS.raw_intel),
    },
    hasReadState: true,
  };
}

export const takedowns = requests('takedowns');
export const serviceRequests = requests('rfis');
export const supportRequests = requests('support');
