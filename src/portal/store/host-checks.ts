import { hostCheckSchema, type HostCheck } from '#shared/api/host-checks.ts';
import type { View } from './scope.ts';
import { sql } from './sql.ts';

export function readCheck({ db, principal }: View, host: string): HostCheck | undefined {
  const row = db.get<{ data: string }>(sql`
    SELECT data FROM host_checks WHERE owner = ${principal.clientId} AND host = ${host}`);
  return row && hostCheckSchema.parse(JSON.parse(row.data));
}

export function saveCheck({ db, principal }: View, check: HostCheck): void {
  db.run(sql`
    INSERT OR REPLACE INTO host_checks (owner, host, checked_at, data)
    VALUES (${principal.clientId}, ${check.host}, ${check.checked_at}, ${JSON.stringify(check)})`);
}
