import { Button, NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { summaryQuery } from '#renderer/api/lists.ts';
import { profileQuery } from '#renderer/api/profile.ts';
import { useNarrowing } from '#renderer/entities/graphics/narrowing.ts';
import { usePeriod } from '#renderer/entities/graphics/period.ts';
import { newestDay, newestDayAgg } from '#renderer/entities/graphics/tallies.ts';
import { STEPS } from '#renderer/ui/charts/months.ts';
import { formatCount } from '#renderer/ui/formats.ts';
import { WaysToFill } from '#renderer/entities/ways-to-fill.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { VICTIMS } from './victim-selection.ts';

/** Says why a selection is empty. `filter` is that selection without its period. */
export function NoVictims({ filter }: { filter: string }): ReactElement {
  const { setAllTime } = usePeriod();
  const ever = useQuery(summaryQuery(VICTIMS.path, { filter, agg: newestDayAgg('timestamp') }));
  return (
    <Loaded query={ever}>
      {(page) => {
        const newest = newestDay([page], 'timestamp');
        if (!newest) return filter ? <NoMatch /> : <NoData />;
        return (
          <NonIdealState
            icon="calendar"
            title="No victims in the last year"
            description={`Of ${formatCount(page.total)} in all, the newest is from ${STEPS.day.format(newest)}.`}
            action={<Button text="Show all time" onClick={() => setAllTime(true)} />}
          />
        );
      }}
    </Loaded>
  );
}

function NoMatch(): ReactElement {
  const navigate = useNavigate();
  const { routeFor } = useNarrowing();
  const [relevant] = useUrlState('relevant');
  const { industry_sectors: sectors = [], locations = [] } = useQuery(profileQuery).data ?? {};
  const lacksProfile = relevant && sectors.length + locations.length === 0;
  const clear = (): void => void navigate(routeFor([], { q: '', relevant: '' }));
  return (
    <NonIdealState
      icon="search"
      title="No victim matches"
      description={
        lacksProfile ? 'Your organisation, in Settings, has no sector or country.' : undefined
      }
      action={<Button text="Clear filters" onClick={clear} />}
    />
  );
}

function NoData(): ReactElement {
  return (
    <NonIdealState
      icon="lock"
      title="No leak-site victims yet"
      description="Turn on the leak-site collector, or import victims from ransomware.live or ransomwatch."
      action={<WaysToFill />}
    />
  );
}
