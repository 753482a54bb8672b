import { queryOptions } from '@tanstack/react-query';
import type { z } from 'zod';
import { referenceList } from '#shared/api/basics.ts';
import type { NewSupplier } from '#shared/api/profile.ts';
import {
  supplierImportSchema,
  suppliersSchema,
  watchedSupplierSchema,
} from '#shared/api/suppliers.ts';
import type { SupplierImport, WatchedSupplier } from '#shared/api/suppliers.ts';
import { findingFields } from '#shared/api/tickets.ts';
import { callApi, formWith } from './client.ts';
import type { ListSource } from './lists.ts';

const findingSchema = findingFields.extend({
  incidents: referenceList,
  vulnerabilities: referenceList,
  threat_actors: referenceList,
});
export type SupplierFinding = z.infer<typeof findingSchema>;

export const FINDINGS: ListSource<SupplierFinding> = { path: 'findings', schema: findingSchema };

export const suppliersQuery = queryOptions({
  queryKey: ['suppliers'],
  queryFn: ({ signal }) => callApi('suppliers', suppliersSchema, { signal }),
});

export function saveSupplier(body: NewSupplier, id?: string): Promise<WatchedSupplier> {
  if (!id) return callApi('suppliers', watchedSupplierSchema, { method: 'POST', body });
  return callApi(`suppliers/${id}`, watchedSupplierSchema, { method: 'PATCH', body });
}

export function removeSupplier(id: string): Promise<WatchedSupplier> {
  return callApi(`suppliers/${id}`, watchedSupplierSchema, { method: 'DELETE' });
}

export function importSuppliers(file: File): Promise<SupplierImport> {
  const body = formWith([file]);
  return callApi('suppliers/import', supplierImportSchema, { method: 'POST', body });
}
