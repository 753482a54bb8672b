import { newSavedSearchSchema, savedSearchChangeSchema } from '#shared/api/searches.ts';
import { savedSearchesSchema, savedSearchSchema } from '#shared/api/searches.ts';
import { changeSavedSearch, createSavedSearch } from '../../store/saved-searches.ts';
import {
  deleteSavedSearch,
  getSavedSearch,
  listSavedSearches,
} from '../../store/saved-searches.ts';
import { defineRoute, type Route } from '../route.ts';

const path = '/v0/saved_searches';
const one = { path: `${path}/{id}`, response: savedSearchSchema };

export const savedSearchRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path,
      access: 'member',
      summary: 'List your saved searches',
      response: savedSearchesSchema,
    },
    ({ stores }) => {
      const data = listSavedSearches(stores);
      return { data, total: data.length };
    },
  ),
  defineRoute(
    {
      method: 'post',
      path,
      access: 'member',
      summary: 'Save a search',
      status: 201,
      body: newSavedSearchSchema,
      response: savedSearchSchema,
    },
    ({ stores, body, commit }) => commit(() => createSavedSearch(stores, body)),
  ),
  defineRoute(
    { ...one, method: 'get', access: 'member', summary: 'Read a saved search' },
    ({ stores, id }) => getSavedSearch(stores, id),
  ),
  defineRoute(
    {
      ...one,
      method: 'patch',
      access: 'member',
      summary: 'Rename or change a saved search',
      body: savedSearchChangeSchema,
    },
    ({ stores, id, body, commit }) => commit(() => changeSavedSearch(stores, id, body)),
  ),
  defineRoute(
    {
      ...one,
      method: 'delete',
      access: 'member',
      summary: 'Delete a saved search, and answer what it was',
    },
    ({ stores, id, commit }) => commit(() => deleteSavedSearch(stores, id)),
  ),
];
