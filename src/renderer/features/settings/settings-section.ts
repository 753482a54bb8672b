import type { IconName } from '@blueprintjs/core';
import type { ComponentType } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import type { Account } from '#shared/api/account.ts';

interface Conditional {
  /** Without it, everyone sees this in every workspace. */
  when?: (account: Account) => boolean;
}

export interface SettingsSection extends Conditional {
  /** What follows `/settings/`. */
  path: string;
  title: string;
  icon: IconName;
  Page: ComponentType;
}

export interface SettingsGroup extends Conditional {
  title: string;
  sections: SettingsSection[];
}

export function routeOf({ path }: SettingsSection): string {
  return `/settings/${path}`;
}

/** The groups and sections that apply to this user in this workspace. */
export function useShownGroups(groups: SettingsGroup[]): SettingsGroup[] {
  const account = useAccount();
  const applies = ({ when }: Conditional): boolean => when?.(account) ?? true;
  return groups
    .filter(applies)
    .map((group) => ({ ...group, sections: group.sections.filter(applies) }));
}

export function useShownSections(groups: SettingsGroup[]): SettingsSection[] {
  return useShownGroups(groups).flatMap(({ sections }) => sections);
}
