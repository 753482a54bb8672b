export interface SettingsTab {
  route: string;
  title: string;
}

const TABS: SettingsTab[] = [
  { route: '/settings/organisation', title: 'Organisation' },
  { route: '/settings/suppressions', title: 'Suppressions' },
  { route: '/settings/desktop', title: 'This computer' },
];

/** The settings that this user can open, for the page's tabs and the palette. */
export function useSettingsTabs(): SettingsTab[] {
  return TABS;
}
