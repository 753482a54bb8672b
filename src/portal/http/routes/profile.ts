import { previewSchema, profileChangeSchema, profileSchema } from '#shared/api/profile.ts';
import { suggestionQuerySchema, suggestionsSchema } from '#shared/api/profile.ts';
import { changedProfile, readProfile, saveProfile } from '../../store/profiles.ts';
import { detectAgain } from '../detection.ts';
import { defineRoute, type Route } from '../route.ts';

const path = '/v0/profile';

export const profileRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path,
      access: 'member',
      summary: "Read the organisation's profile",
      response: profileSchema,
    },
    ({ stores }) => readProfile(stores),
  ),
  defineRoute(
    {
      method: 'put',
      path,
      access: 'analyst',
      summary: 'Change the profile, and run detection again',
      body: profileChangeSchema,
      response: profileSchema,
    },
    async ({ stores, tasks, body, commit }) => {
      const profile = await commit(() => saveProfile(stores, body));
      await detectAgain({ stores, tasks });
      return profile;
    },
  ),
  defineRoute(
    {
      method: 'post',
      path: `${path}/preview`,
      access: 'member',
      summary: 'Count the alerts that a change would raise, for each look-back period',
      body: profileChangeSchema,
      response: previewSchema,
    },
    async ({ stores, body }) => {
      const { previewProfile } = await import('../../detect/preview.ts');
      return previewProfile(stores, changedProfile(stores, body));
    },
  ),
  defineRoute(
    {
      method: 'get',
      path: `${path}/suggestions`,
      access: 'member',
      summary: 'Complete a profile field from the stored data',
      query: suggestionQuerySchema,
      response: suggestionsSchema,
    },
    async ({ stores, query }) => {
      const { suggest } = await import('../../detect/suggestions.ts');
      return { data: await suggest(stores, query) };
    },
  ),
];
