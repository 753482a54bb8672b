export const TAB_NAMES = [
  'finishedintel',
  'rawintel',
  'incidents',
  'takedowns',
  'rfis',
  'signals',
  'threatactors',
  'malwarekits',
  'attcks',
  'sources',
  'vulnerabilities',
  'ipaddresses',
] as const;
export type TabName = (typeof TAB_NAMES)[number];

/** What a tab searches, and the fields that its three filters are tried on. */
export interface SearchTab {
  label: string;
  path: string;
  dateField: string;
  industries: string[];
  locations: string[];
}

type Targets = Pick<SearchTab, 'industries' | 'locations'>;

/** The industries and locations of the records at the end of some relations. */
function through(...relations: string[]): Targets {
  return {
    industries: relations.map((relation) => `${relation}.industries`),
    locations: relations.map((relation) => `${relation}.locations`),
  };
}

const OWN: Targets = { industries: ['industries'], locations: ['locations'] };
const REPORTED = through('raw_intel', 'finished_intel');
const REQUESTED = through('raw_intel', 'finished_intel', 'incidents');

/** Many records have targets that no report states, such as a leak-site group's victims. */
function reportedOrOwn(...locations: string[]): Targets {
  return {
    industries: [...REPORTED.industries, ...OWN.industries],
    locations: [...REPORTED.locations, ...locations],
  };
}

function tab(label: string, path: string, dateField: string, targets: Targets): SearchTab {
  return { label, path, dateField, ...targets };
}

function catalogue(label: string, name: string, targets = REPORTED): SearchTab {
  return tab(label, `catalog/${name}`, 'updated_at', targets);
}

export const SEARCH_TABS: Record<TabName, SearchTab> = {
  finishedintel: tab('Finished Intelligence', 'issue/finished_intel', 'published_at', OWN),
  rawintel: tab('Raw Intelligence', 'issue/raw_intel', 'published_at', OWN),
  incidents: tab('Alerts', 'issue/incidents', 'published_at', reportedOrOwn('locations')),
  takedowns: tab('Takedowns', 'issue/takedowns', 'updated_at', REQUESTED),
  rfis: tab('Service Requests', 'issue/rfis', 'updated_at', REQUESTED),
  signals: tab('Signals', 'signals', '@timestamp', OWN),
  threatactors: catalogue(
    'Threat Actors',
    'threat_actors',
    reportedOrOwn('locations', 'targeted_locations'),
  ),
  malwarekits: catalogue('Malware Kits', 'malware_kits', reportedOrOwn('targeted_locations')),
  attcks: catalogue('ATT&CK', 'attcks'),
  sources: catalogue('Sources', 'sources'),
  vulnerabilities: catalogue('Vulnerabilities', 'vulnerabilities'),
  ipaddresses: tab('IP Addresses', 'ips', 'published_at', OWN),
};
