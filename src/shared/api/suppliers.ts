import { z } from 'zod';
import { optionalTime, prioritySchema } from './basics.ts';
import { newSupplierSchema, supplierSchema } from './profile.ts';

/** The rule behind each part of a supplier's page. */
export const SUPPLIER_RULES = {
  claims: 'supplier-claim',
  breaches: 'supplier-breach',
  mentions: 'supplier-mention',
  vulnerabilities: 'supplier-vulnerability',
} as const;
export type NewsKind = keyof typeof SUPPLIER_RULES;

export const watchedSupplierSchema = supplierSchema
  .extend({
    claims: z.int(),
    breaches: z.int(),
    mentions: z.int(),
    vulnerabilities: z.int(),
    open_alerts: z.int(),
    priority: prioritySchema.nullable().describe('The highest among its open alerts'),
    latest_at: optionalTime.describe('The date of its newest finding'),
  })
  .meta({ id: 'Supplier' });
export type WatchedSupplier = z.infer<typeof watchedSupplierSchema>;

export const suppliersSchema = z.object({ data: z.array(watchedSupplierSchema), total: z.int() });

export const supplierChangeSchema = z
  .strictObject({
    name: newSupplierSchema.shape.name,
    domains: newSupplierSchema.shape.domains.unwrap(),
    products: newSupplierSchema.shape.products.unwrap(),
  })
  .partial()
  .meta({ id: 'SupplierChange' });
export type SupplierChange = z.infer<typeof supplierChangeSchema>;

export const supplierImportSchema = z
  .object({
    added: z.int(),
    updated: z.int().describe('Known suppliers that gained a domain or a product'),
    unchanged: z.int(),
    problems: z.array(z.string()).describe('What was left out, by line'),
    suppliers: z.array(newSupplierSchema).describe('As read from the file'),
  })
  .meta({ id: 'SupplierImport' });
export type SupplierImport = z.infer<typeof supplierImportSchema>;
