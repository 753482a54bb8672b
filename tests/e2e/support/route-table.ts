// Every route, alias and redirect. `{alert}` is the id of a record that `open-route.ts` finds, and
// `{alert.name}` is its name. This file is free of Playwright, so that a unit test can read it too.

export interface Landmark {
  role: 'heading' | 'article' | 'dialog' | 'complementary';
  name: string;
}

export interface RouteCase {
  route: string;
  /** Where it ends up, if not at itself. */
  lands?: string;
  shows: Landmark;
  /** The name of a screen that no other row shows. Aliases and redirects have none. */
  screen?: string;
  /** It is opened as a new page, and not followed from inside the app. */
  isLoaded?: boolean;
  /** A state of another row's route. It is listed for the screenshots, and has tests of its own. */
  isView?: boolean;
}

const heading = (name: string): Landmark => ({ role: 'heading', name });
const article = (name: string): Landmark => ({ role: 'article', name });

/** A screen, and the other routes that lead to it. */
function screen(name: string, route: string, shows: Landmark, ...aliases: string[]): RouteCase[] {
  return [
    { screen: name, route, shows },
    ...aliases.map((alias) => ({ route: alias, lands: route, shows })),
  ];
}

function view(name: string, route: string, shows: Landmark): RouteCase {
  return { screen: name, route, shows, isView: true };
}

function catalogue(segment: string, title: string, record: string, ...aliases: string[]) {
  const index = `/catalogs/${segment}`;
  const detail = `${index}/entity/{${record}}`;
  const name = heading(`{${record}.name}`);
  const spellings = aliases.flatMap((alias) =>
    [`/catalogs/${alias}/entity`, `${index}/${alias}`, `/catalogs/${alias}`, `/${alias}`].map(
      (path) => `${path}/{${record}}`,
    ),
  );
  return [
    ...screen(segment, index, heading(title)),
    view(`${segment}-graphics`, `${index}?view=graphics`, heading(title)),
    view(`${segment}-drawer`, `${index}?entity={${record}.collection}:{${record}}`, {
      role: 'complementary',
      name: `{${record}.name}`,
    }),
    ...screen(`${segment}-entry`, detail, name, ...spellings.filter((each) => each !== detail)),
  ];
}

function searchFor(route: string, q: string): RouteCase {
  return { route, lands: `/search?q=${q}`, shows: heading(`Showing Results for: ${q}`) };
}

function settings(sections: Record<string, string>): RouteCase[] {
  return Object.entries(sections).flatMap(([path, title]) =>
    screen(`settings-${path.replace('/', '-')}`, `/settings/${path}`, heading(title)),
  );
}

function loaded(cases: RouteCase[]): RouteCase[] {
  return cases.map((each) => ({ ...each, isLoaded: true }));
}

const ALERT = heading('{alert.name}');
const NOT_FOUND = heading('Ticket not found');
const LOGIN = heading('Threat Intelligence Portal');

const TICKETS: RouteCase[] = [
  { route: '/incidentmanagement', shows: article('Ticket') },
  { route: '/drp', lands: '/incidentmanagement', shows: article('Ticket') },
  ...screen(
    'queue',
    '/incidentmanagement/alert/issue/{alert}',
    ALERT,
    '/incidentmanagement/issue/{alert}',
    '/incidentmanagement/incident/{alert}',
    '/incident/{alert}',
    '/drp/issue/{alert}',
    '/drp/alert/issue/{alert}',
    '/servicerequests/alert/issue/{alert}',
  ),
  ...screen('takedowns', '/incidentmanagement/takedown', heading('Incident Management')),
  ...screen(
    'takedown',
    '/incidentmanagement/takedown/issue/{takedown}',
    article('Takedown'),
    '/incidentmanagement/issue/{takedown}',
    '/incidentmanagement/takedown/{takedown}',
    '/takedown/{takedown}',
    '/drp/issue/{takedown}',
    '/drp/takedown/issue/{takedown}',
    '/servicerequests/issue/{takedown}',
  ),
  {
    screen: 'alert-modal',
    route: '/supplychain/alert/issue/{alert}',
    lands: '/supplychain?alert={alert}',
    shows: { role: 'dialog', name: 'Alert' },
  },
  ...loaded(screen('alert-page', '/analytics/easm/alert/issue/{alert}', ALERT)),
  ...screen('ticket-not-found', '/incidentmanagement/issue/999999', NOT_FOUND),
  ...screen('vulnerability-ranking', '/vulnerabilities', heading('Vulnerabilities')),
  { route: '/vulnerabilities/alert', shows: article('Ticket') },
  ...screen(
    'vulnerability-alert',
    '/vulnerabilities/alert/issue/{vulnerabilityAlert}',
    heading('{vulnerabilityAlert.name}'),
  ),
  ...screen('service-requests', '/servicerequests', heading('Service Requests')),
  ...screen(
    'service-request',
    '/servicerequests/alert/issue/{request}',
    article('Service request'),
    '/servicerequests/issue/{request}',
  ),
  ...screen(
    'support-request',
    '/servicerequests/support/issue/{support}',
    article('Support request'),
    '/servicerequests/issue/{support}',
  ),
];

const ANALYTICS: RouteCase[] = [
  ...screen('intelligence', '/analytics/intelligence', heading('Intelligence'), '/analytics'),
  ...['finished', 'raw'].flatMap((kind) =>
    screen(
      `${kind}-intelligence`,
      `/analytics/intelligence/${kind}/issue/{${kind}}`,
      article('Report'),
      `/analytics/intelligence/issue/{${kind}}`,
      `/analytics/intelligence/${kind}_intel/{${kind}}`,
      `/${kind}_intel/{${kind}}`,
    ),
  ),
  { route: '/analytics/intelligence/issue/999999', shows: NOT_FOUND },
  ...screen('ransomware', '/analytics/ransomware', heading('Ransomware')),
  ...screen('attack-surface', '/analytics/easm', heading('Attack Surface')),
  view('asset', '/analytics/easm?asset={asset}', article('Asset')),
  ...screen('analytics', '/analytics/analytics', heading('Analytics')),
  ...[
    '/analytics?query[raw]=id:{signal}&tab=Signals',
    '/cluster/{signal}',
    '/cluster/urn:signal:{signal}:1',
  ].map((route) => ({
    route,
    lands: '/analytics/analytics?query[raw]=id:{signal}&tab=Signals',
    shows: article('{signal.name}'),
  })),
  ...screen('signal', '/signal/{signal}', article('Signal')),
];

const CATALOGUES: RouteCase[] = [
  { route: '/catalogs', lands: '/catalogs/threatactors', shows: heading('Threat Actors') },
  ...catalogue('threatactors', 'Threat Actors', 'actor', 'threat_actor', 'provider', 'persona'),
  view(
    'threatactors-entry-graphics',
    '/catalogs/threatactors/entity/{actor}?tab=graphics',
    heading('{actor.name}'),
  ),
  ...catalogue('malwarekits', 'Malware Kits', 'kit', 'malware_kit'),
  ...catalogue('attck', 'ATT&CK', 'technique', 'attck'),
  view('attck-overview', '/catalogs/attck?view=overview', heading('ATT&CK')),
  ...catalogue('sources', 'Sources', 'source', 'source'),
  ...catalogue('vulnerabilities', 'Vulnerabilities', 'vulnerability', 'vulnerability'),
];

const SEARCH: RouteCase[] = [
  ...screen('search', '/search', heading('Find what you are looking for')),
  ...screen('search-results', '/search?q=larkfield', heading('Showing Results for: larkfield')),
  searchFor('/technology/{technology}', 'technologies.id:{technology}'),
  searchFor('/industry/{sector}', 'industries.id:{sector}'),
  searchFor('/location/{country}', 'locations.id:{country}'),
  searchFor('/company/7', 'companies.id:7'),
  ...screen('look-up', '/lookup', heading('Look-up')),
];

/** Each is opened in the sample workspace. */
export const SAMPLE_ROUTES: RouteCase[] = [
  ...screen('dashboard', '/', heading('Dashboard'), '/login'),
  ...TICKETS,
  ...ANALYTICS,
  ...CATALOGUES,
  ...SEARCH,
  ...screen('supply-chain', '/supplychain', heading('Supply Chain')),
  ...screen('supplier', '/supplychain/supplier/{supplier}/any-name', heading('{supplier.name}')),
  ...screen('identity-panel', '/identitypanel', heading('Identity Panel')),
  ...screen('identity', '/identitypanel/entity/{identity.name}', article('Identity')),
  { route: '/settings', lands: '/settings/organisation', shows: heading('Organisation') },
  ...settings({
    organisation: 'Organisation',
    sources: 'Sources',
    brands: 'Brands',
    'watch-rules': 'Watch rules',
    suppressions: 'Suppressions',
    credits: 'Credits',
    notifications: 'Notifications',
    desktop: 'Display',
    workspaces: 'Workspaces',
    storage: 'Storage',
    about: 'About and updates',
  }),
  ...screen('page-not-found', '/no/such/page', heading('Page not found')),
  ...screen('welcome', '/welcome', heading('Welcome to Watchfloor')),
];

/** What side windows and the hidden print window load, also in the sample workspace. */
export const OTHER_WINDOW_ROUTES: RouteCase[] = loaded([
  ...screen('side-window', '/window/alert/{alert}', ALERT),
  { route: '/print/ticket/{alert}', shows: ALERT },
  { route: '/print/evidence/{takedown}', shows: heading('{takedown.name}') },
  {
    route: '/print/hand-over?from=2026-01-01T08:00:00Z&to=2026-01-01T20:00:00Z',
    shows: heading('1 Jan 2026, 08:00 UTC to 1 Jan 2026, 20:00 UTC'),
  },
]);

/** On a team portal, before anyone has signed in. */
export const PUBLIC_ROUTES: RouteCase[] = [
  ...screen('login', '/login', LOGIN, '/incidentmanagement', '/activate2fa'),
  ...screen('forgot-password', '/forgotpassword', heading('Forgot your password?')),
  ...screen('register', '/register?token={invitation}', heading('Complete your registration')),
  ...screen('reset-password', '/resetpassword?token={reset}', heading('Reset your password')),
  {
    route: '/resetpassword?token=spent',
    lands: '/login',
    shows: { role: 'dialog', name: 'This link is not valid' },
  },
];

/** On a team portal, for a user who must set up 2FA first. */
export const ACTIVATION_ROUTES: RouteCase[] = screen(
  'activate-2fa',
  '/activate2fa?username={newcomer}',
  heading('Set up two-factor authentication'),
  '/search',
);

/** On a team portal, for an administrator. */
export const ADMIN_ROUTES: RouteCase[] = [
  { route: '/login?redirect=/lookup', lands: '/lookup', shows: heading('Look-up') },
  { route: '/settings/admin', lands: '/settings/admin/users', shows: heading('Users') },
  ...settings({
    profile: 'Profile',
    security: 'Password and 2FA',
    'admin/users': 'Users',
    'admin/clients': 'Clients',
    'admin/portal': 'Portal',
    'admin/audit': 'Audit log',
  }),
];

export const ALL_ROUTES: RouteCase[] = [
  ...SAMPLE_ROUTES,
  ...OTHER_WINDOW_ROUTES,
  ...PUBLIC_ROUTES,
  ...ACTIVATION_ROUTES,
  ...ADMIN_ROUTES,
];
