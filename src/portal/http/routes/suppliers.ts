import { ApiError } from '#shared/api-error.ts';
import { newSupplierSchema } from '#shared/api/profile.ts';
import { supplierChangeSchema, supplierImportSchema } from '#shared/api/suppliers.ts';
import { suppliersSchema, watchedSupplierSchema } from '#shared/api/suppliers.ts';
import { LIMITS } from '#shared/limits.ts';
import { FileError } from '../../formats/format.ts';
import { readDocument } from '../../formats/reading/document.ts';
import { readSupplierTable, type SupplierTable } from '../../formats/supplier-table.ts';
import { addSupplier, changeSupplier, getSupplier, listSuppliers } from '../../store/suppliers.ts';
import { mergeSuppliers, removeSupplier } from '../../store/suppliers.ts';
import { detectAgain } from '../detection.ts';
import { defineRoute, type Route } from '../route.ts';
import { isMultipart, readUploads } from '../submission.ts';

const path = '/v0/suppliers';
const reading = { access: 'member', permission: 'supplyChain' } as const;
const writing = { ...reading, access: 'analyst' } as const;
const one = { ...writing, path: `${path}/{id}`, response: watchedSupplierSchema };

export const supplierRoutes: Route[] = [
  defineRoute(
    {
      ...reading,
      method: 'get',
      path,
      summary: 'List suppliers, with what is known of each',
      response: suppliersSchema,
    },
    ({ stores }) => {
      const data = listSuppliers(stores);
      return { data, total: data.length };
    },
  ),
  defineRoute(
    {
      ...one,
      method: 'post',
      path,
      summary: 'Add a supplier',
      status: 201,
      body: newSupplierSchema,
    },
    async (call) => {
      const id = await call.commit(() => addSupplier(call.stores, call.body));
      await detectAgain(call);
      return getSupplier(call.stores, String(id));
    },
  ),
  defineRoute(
    {
      ...writing,
      method: 'post',
      path: `${path}/import`,
      summary: 'Add the suppliers in a CSV file',
      takesFiles: true,
      bodyLimit: LIMITS.documentBytes,
      response: supplierImportSchema,
    },
    async (call) => {
      const table = await tableIn(call.request);
      const merge = (): unknown => ({ ...mergeSuppliers(call.stores, table.suppliers), ...table });
      const report = await call.commit(merge, table);
      await detectAgain(call);
      return report;
    },
  ),
  defineRoute({ ...one, ...reading, method: 'get', summary: 'Read a supplier' }, ({ stores, id }) =>
    getSupplier(stores, id),
  ),
  defineRoute(
    { ...one, method: 'patch', summary: 'Change a supplier', body: supplierChangeSchema },
    async (call) => {
      await call.commit(() => changeSupplier(call.stores, call.id, call.body));
      await detectAgain(call);
      return getSupplier(call.stores, call.id);
    },
  ),
  defineRoute(
    { ...one, method: 'delete', summary: 'Remove a supplier. Its alerts stay' },
    async (call) => {
      const supplier = await call.commit(() => removeSupplier(call.stores, call.id));
      await detectAgain(call);
      return supplier;
    },
  ),
];

async function tableIn(request: Request): Promise<SupplierTable> {
  const [file, ...others] = isMultipart(request)
    ? await readUploads(request)
    : [{ name: 'The file', bytes: new Uint8Array(await request.arrayBuffer()) }];
  if (!file || others.length > 0) throw new ApiError('BadRequest', 'Send one file at a time.');
  try {
    return readSupplierTable(readDocument(file.bytes, file.name));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const advice = error.code === 'UnknownFormat' ? ' Save it as CSV.' : '';
    throw new ApiError('ValidationError', `${file.name} ${error.message}.${advice}`);
  }
}
