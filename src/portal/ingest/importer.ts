import { ownDomainsOf } from '#shared/api/profile.ts';
import { hasPermission, MODULES } from '#shared/permissions.ts';
import { FileError, type FormatContext } from '../formats/format.ts';
import type { Database } from '../store/database.ts';
import { clientIds, readProfile } from '../store/profiles.ts';
import { portalView, type Principal } from '../store/scope.ts';

export type Importer = Pick<Principal, 'clientId' | 'modules'>;

const PRIVATE_DATA = {
  identity: { content: 'leaked logins', module: 'Identity Panel' },
  easm: { content: 'scan results', module: 'Attack Surface' },
};

export function onlyClient(db: Database): Importer | undefined {
  const [clientId, other] = clientIds(db);
  return clientId === undefined || other !== undefined ? undefined : { clientId, modules: MODULES };
}

export function contextFor(db: Database, importer: Importer | undefined): FormatContext {
  if (!importer) return { ownDomains: [] };
  return { ownDomains: ownDomainsOf(readProfile(portalView(db, importer.clientId))) };
}

/** Who owns a file that is never common, even when an administrator imports it. */
export function privateOwner(
  importer: Importer | undefined,
  kind: keyof typeof PRIVATE_DATA,
): number {
  const { content, module } = PRIVATE_DATA[kind];
  if (!importer) {
    throw new FileError(`holds ${content}, which belong to one client. Import it as that client`);
  }
  if (!hasPermission(importer.modules, kind)) {
    throw new FileError(`holds ${content}, which need the ${module} module`);
  }
  return importer.clientId;
}
