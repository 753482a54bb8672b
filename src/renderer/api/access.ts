// The portal enforces roles and modules. These only keep from offering what it would refuse.
import { isPermitted, isWriter, type Permission } from '#shared/permissions.ts';
import { useAccount } from './account.ts';

export function usePermission(permission: Permission): boolean {
  return isPermitted(useAccount(), permission);
}

/** Whether the user may add reports and entries. A record's `editable` says who may change it. */
export function useIsWriter(): boolean {
  return isWriter(useAccount().roles);
}

/** A profile is written in sectors, countries and technologies, so everyone can read those. */
export function cataloguePermission(collection: string): Permission {
  if (['sectors', 'countries', 'technologies'].includes(collection)) return 'everyone';
  return collection === 'vulnerabilities' ? 'vulnerabilities' : 'catalogues';
}
