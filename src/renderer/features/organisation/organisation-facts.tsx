import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { profileQuery } from '#renderer/api/profile.ts';
import { Fact, Facts, Muted } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { draftOf } from './profile-draft.ts';
import { PROFILE_FIELDS } from './profile-fields.ts';

/** The profile, for those who may not change it. */
export function OrganisationFacts(): ReactElement {
  const query = useQuery({ ...profileQuery, select: draftOf });
  return (
    <>
      <p>This decides which alerts your whole team gets, so only an analyst can change it.</p>
      <Loaded query={query}>
        {(lists) => (
          <Facts>
            {PROFILE_FIELDS.map(({ field, label }) => (
              <Fact key={field} label={label}>
                {lists[field].join(', ') || <Muted>None</Muted>}
              </Fact>
            ))}
          </Facts>
        )}
      </Loaded>
    </>
  );
}
