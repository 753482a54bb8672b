import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { listQuery } from '#renderer/api/lists.ts';
import { ChartCard } from '#renderer/ui/charts/chart-card.tsx';
import { Donut } from '#renderer/ui/charts/donut.tsx';
import type { Mark, Noun } from '#renderer/ui/charts/mark.ts';
import { TopList } from '#renderer/ui/charts/top-list.tsx';
import { WorldMap } from '#renderer/ui/charts/world-map.tsx';
import { asLabel, formatDay } from '#renderer/ui/formats.ts';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { optionalText } from '#shared/api/basics.ts';
import { LIMITS } from '#shared/limits.ts';
import { chartQuestions, type ChartData } from './chart-data.ts';
import { useMarks } from './marks.ts';
import { MonthlyChart } from './monthly-chart.tsx';
import { RecordsLink } from './records-link.tsx';
import { newestDay, newestDayAgg, totalOf } from './tallies.ts';
import { LONGEST_LIST, TOP_LENGTH } from './top-limits.ts';
import { onlyDated, useSummaries } from './use-summaries.ts';

const COUNTRY_CODES = {
  path: 'catalog/countries',
  schema: z.object({ id: z.int(), external_id: optionalText }),
};

interface Props {
  chart: ChartData;
  /** Months that a timeline reaches even if nothing happened in them. */
  covering?: string[];
}

export function PlannedChart({ chart, covering }: Props): ReactElement {
  const { kind, title, limit = TOP_LENGTH } = chart.plan;
  const { noun } = chart.records;
  const marks = useMarks(chart);
  const topMarks = marks.slice(0, limit);
  // Where marks are the way to narrow a page, the lesser ones must be within reach too.
  const others = chart.records.routeWith ? marks.slice(limit, LONGEST_LIST) : [];
  return (
    <ChartCard
      title={title}
      isWide={kind === 'map' || kind === 'timeline'}
      note={<ChartNote chart={chart} values={marks.length} />}
    >
      {kind === 'top' && <TopList marks={topMarks} others={others} noun={noun} />}
      {kind === 'donut' && <Donut marks={marks} noun={noun} />}
      {kind === 'map' && <LocationsMap marks={marks} noun={noun} />}
      {kind === 'timeline' && <MonthlyChart chart={chart} layers={topMarks} covering={covering} />}
    </ChartCard>
  );
}

function LocationsMap({ marks, noun }: { marks: Mark[]; noun: Noun }): ReactElement {
  const parameters = { filter: 'external_id:*', length: LIMITS.pageLength };
  const countries = useQuery(listQuery(COUNTRY_CODES, parameters));
  return (
    <Loaded query={countries}>
      {({ data }) => {
        const codes = new Map(data.map(({ id, external_id: code }) => [String(id), code]));
        const places = marks.map((mark) => ({ ...mark, code: codes.get(mark.key) ?? undefined }));
        return <WorldMap places={places} noun={noun} />;
      }}
    </Loaded>
  );
}

function ChartNote({ chart, values }: { chart: ChartData; values: number }): ReactElement {
  const { plan, records } = chart;
  // The chart's own answer would give the day on which an undated record was imported.
  const [having] = chartQuestions(chart, plan);
  const asked = records.undated ? [{ ...onlyDated(having), agg: newestDayAgg(records.date) }] : [];
  const [dated = chart.having] = useSummaries(asked).answers;
  const newest = newestDay(dated, records.date);
  return (
    <>
      {plan.kind === 'timeline' && values > TOP_LENGTH && `The top ${TOP_LENGTH} of ${values}. `}
      {newest && `Newest: ${formatDay(newest)}. `}
      {plan.by && <Lacking chart={chart} field={plan.by.noun} />}
    </>
  );
}

function Lacking({ chart, field }: { chart: ChartData; field: string }): ReactNode {
  const lacking = totalOf(chart.lacking);
  if (lacking.count === 0) return `${asLabel(field)} known for all.`;
  const [, withoutField] = chartQuestions(chart, chart.plan);
  return (
    <>
      <RecordsLink question={withoutField} tally={lacking} /> with no {field}.
    </>
  );
}
