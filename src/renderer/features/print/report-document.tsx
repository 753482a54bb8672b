import type { ReactElement } from 'react';
import { callApi } from '#renderer/api/client.ts';
import { referenceUrls } from '#renderer/entities/reference-urls.ts';
import { targetsOf } from '#renderer/entities/relevancy.tsx';
import { sourceTimeOf } from '#renderer/entities/report-source.tsx';
import { UNMARKED_TLP } from '#shared/api/basics.ts';
import { reportSchema, type Report } from '#shared/api/reports.ts';
import { unique } from '#shared/words.ts';
import { FactTable, Part, Prose, Sheet, type Fact } from './paper.tsx';
import { IndicatorPart, namesOf, timeOrNothing } from './ticket-parts.tsx';

export async function reportDocument(path: string): Promise<ReactElement> {
  const report = await callApi(path, reportSchema, { parameters: { include: 'attcks' } });
  const isRaw = report.collection === 'raw_intel';
  const context = contextOf(report);
  return (
    <Sheet
      title={`${isRaw ? 'Raw' : 'Finished'} intelligence #${report.id}`}
      fileName={`watchfloor-report-${report.id}`}
      markings={[report.tlp ?? UNMARKED_TLP, ...report.indicators.map(({ tlp }) => tlp)]}
      heading={report.name}
    >
      <FactTable facts={factsOf(report)} />
      <Prose title="Analyst note" text={report.analysts_note} />
      <Prose title="Description" text={report.description} />
      {context.some(([, names]) => Boolean(names)) && (
        <Part title="Context">
          <FactTable facts={context} />
        </Part>
      )}
      <IndicatorPart indicators={report.indicators} />
      <Prose title="References" text={referenceUrls(report).join('\n')} />
    </Sheet>
  );
}

function factsOf(report: Report): Fact[] {
  const reliability = report.information_reliability_score ?? 'Not assessed';
  const targets = targetsOf(report);
  return [
    ['Author', report.author],
    ['Source', namesOf(report.sources)],
    ['Source DTG', timeOrNothing(sourceTimeOf(report)) ?? 'Undated'],
    ['Information reliability', report.collection === 'raw_intel' && reliability],
    ['Category', report.category],
    ['Product type', report.product_type],
    ['Matches Your Relevancy', namesOf(targets.filter(({ matches }) => matches))],
    ['Tags', unique(report.tags).join(', ')],
  ];
}

function contextOf(report: Report): Fact[] {
  return [
    ['Threat actors', namesOf(report.threat_actors)],
    ['Malware kits', namesOf(report.malware_kits)],
    ['Vulnerabilities', namesOf(report.vulnerabilities)],
    ['ATT&CK', namesOf(report.attcks)],
    ['Technologies', namesOf(report.technologies)],
    ['Industry sectors', namesOf(report.industries)],
    ['Locations', namesOf(report.locations)],
    ['Companies', namesOf(report.companies)],
  ];
}
