import { strictestTlp, UNMARKED_TLP } from '#shared/api/basics.ts';
import { INTELLIGENCE_PATHS } from '#shared/api/exports.ts';
import type { ExportedFile, ExportFormat, ExportRequest } from '#shared/api/exports.ts';
import { textOf } from '#shared/properties.ts';
import type { Fields } from '../store/records.ts';
import type { View } from '../store/scope.ts';
import { withSourceDefaults } from './entry-markings.ts';
import { writeMispEvents } from './misp-events.ts';
import { writePlainIndicators } from './plain-indicators.ts';
import { overallTlpOf } from './record-indicators.ts';
import { sharedReportOf } from './shared-report.ts';
import { markedAsRows, writeSpreadsheet } from './spreadsheet.ts';
import { writeStixEntries, writeStixReports } from './stix-bundle.ts';

const ENDINGS: Record<ExportFormat, string> = {
  stix: 'stix.json',
  misp: 'misp.json',
  csv: 'csv',
  indicators: 'txt',
};
const NAME_LENGTH = 60;

/** Writes records that were served to this caller as one file. */
export function exportRecords(view: View, served: Fields[], request: ExportRequest): ExportedFile {
  const { format, path } = request;
  const marked = withSourceDefaults(view, served);
  const records = format === 'csv' ? markedAsRows(view, marked) : marked;
  const isExchange = format === 'stix' || format === 'misp';
  const asReports = isExchange && INTELLIGENCE_PATHS.includes(path);
  const reports = asReports ? records.map((record) => sharedReportOf(view, record)) : [];
  const writers: Record<ExportFormat, () => string> = {
    stix: () => (asReports ? writeStixReports(reports) : writeStixEntries(view, records)),
    misp: () => writeMispEvents(reports),
    csv: () => writeSpreadsheet(records),
    indicators: () => writePlainIndicators(records),
  };
  const ofSubjects = reports.flatMap(({ details }) => details.subjects.map(({ tlp }) => tlp));
  const tlp = strictestTlp([...records.map(overallTlpOf), ...ofSubjects]) ?? UNMARKED_TLP;
  return {
    file_name: `${baseNameOf(records, path)}-TLP-${tlp.replace('+', '-')}.${ENDINGS[format]}`,
    count: records.length,
    tlp,
    text: writers[format](),
  };
}

function baseNameOf(records: Fields[], path: string): string {
  const name = records.length === 1 ? textOf(records[0], 'name') : undefined;
  const words = name?.slice(0, NAME_LENGTH).match(/\w+/g);
  return words?.join('-') ?? path.replace(/^.*\//, '');
}
