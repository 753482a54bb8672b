// What the tour shows besides the route table's screens: other views of them, and their dialogs.
import { ALL_ROUTES, type RouteCase } from '../e2e/support/route-table.ts';

export interface Stop extends RouteCase {
  /** The names of what to click, in order. `key:?` presses a key, and `Label=text` fills a field. */
  steps?: string[];
}

export function screenNamed(name: string): Stop {
  const row = ALL_ROUTES.find(({ screen }) => screen === name);
  if (!row) throw new Error(`The route table has no screen named ${name}.`);
  return row;
}

/** Where the steps lead from one of the route table's screens. */
function from(start: string, name: string, ...steps: string[]): Stop {
  return { ...screenNamed(start), screen: `${start}-${name}`, steps };
}

function titled(screen: string, route: string, name: string): Stop {
  return { screen, route, shows: { role: 'heading', name } };
}

export const FIRST_RUN: Stop[] = [
  screenNamed('welcome'),
  from('welcome', 'public-sources', 'Get public intelligence'),
  from('welcome', 'add-portal', 'Add a team portal…'),
  titled('welcome-organisation', '/welcome?step=organisation', 'Describe your organisation'),
];

export const ALERT_LIST = titled('alerts', '/incidentmanagement', 'Incident Management');

/** The sample has no collectors and no backups. */
export const OWN_DIALOGS: Stop[] = [
  from('settings-sources', 'configure', 'Configure…'),
  from('settings-storage', 'back-up', 'Back up…'),
];

const INDICATORS = 'CVE-2099-1001 larkfield-verify2.example 192.0.2.10 10.0.0.1 8.8.8.8';

export const OTHER_VIEWS: Stop[] = [
  from('ransomware', 'victims', 'Victims'),
  from('threatactors-entry', 'provenance', 'Who says what'),
  from('look-up', 'results', `Text to look up=${INDICATORS}`, 'Look up'),
  ...['signals', 'incidents', 'threatactors', 'vulnerabilities', 'ipaddresses'].map((tab) =>
    titled(`search-${tab}`, `/search?q=*&tab=${tab}`, 'Showing Results for: *'),
  ),
];

export const DIALOGS: Stop[] = [
  from('dashboard', 'notifications', 'Notifications'),
  from('dashboard', 'imports', 'Import'),
  from('dashboard', 'windows', 'Windows'),
  from('queue', 'new-alert', 'New alert…'),
  from('queue', 'close', 'key:Shift+E'),
  from('queue', 'snooze', 'key:s'),
  from('queue', 'assign', 'key:i'),
  from('queue', 'hand-over', 'Hand-over…'),
  from('queue', 'palette', 'key:ControlOrMeta+p'),
  from('queue', 'keys', 'key:?'),
  from('queue', 'timeframe', 'Timeframe'),
  from('queue', 'takedown', 'Request takedown…'),
  from('service-requests', 'new', 'New request…'),
  from('takedown', 'edit', 'Edit…'),
  from('intelligence', 'write', 'Write report…'),
  from('raw-intelligence', 'promote', 'Promote…'),
  from('search-results', 'industry', 'Industry'),
  from('supply-chain', 'add', 'Add supplier…'),
  from('threatactors', 'new', 'New entry…'),
  from('threatactors-entry', 'merge', 'Merge…'),
  from('settings-watch-rules', 'new', 'New rule…'),
];

export const SIDE_WINDOWS: Stop[] = [
  screenNamed('side-window'),
  ...[
    titled('side-window-report', '/window/report/finished_intel/{finished}', '{finished.name}'),
    titled('side-window-entity', '/window/entity/threat_actors/{actor}', '{actor.name}'),
    titled('side-window-signal', '/window/signal/{signal}', '{signal.name}'),
    titled('side-window-takedown', '/window/takedown/{takedown}', '{takedown.name}'),
  ].map((stop) => ({ ...stop, isLoaded: true })),
];

export const PASSWORD_STEP = from('login', 'password', 'Email Address=a@acme.example', 'Continue');

export const ADMIN_DIALOGS: Stop[] = [
  from('settings-security', 'two-factor', 'Turn on…'),
  from('settings-admin-users', 'add', 'Add user…'),
  from('settings-admin-clients', 'add', 'Add client…'),
  from('settings-admin-clients', 'modules', 'Acme'),
  from('settings-admin-clients', 'credits', 'Acme', 'Credits'),
  from('settings-admin-clients', 'saml', 'Acme', 'Single sign-on', 'Set up SAML…'),
  screenNamed('settings-storage'),
  screenNamed('settings-notifications'),
];

export const UPSELL = titled('upsell', '/analytics/ransomware', 'A premium subscription is needed');
export const OFFLINE: Stop[] = [
  { ...ALERT_LIST, screen: 'offline' },
  { ...ALERT_LIST, screen: 'outbox', steps: ['Offline'] },
];
