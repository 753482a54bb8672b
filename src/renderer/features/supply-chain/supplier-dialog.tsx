import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { saveSupplier } from '#renderer/api/suppliers.ts';
import { FormDialog } from '#renderer/ui/form-dialog.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import { TextField } from '#renderer/ui/text-field.tsx';
import { showSuccess } from '#renderer/ui/toasts.ts';
import { newSupplierSchema, type Supplier } from '#shared/api/profile.ts';

const formSchema = z.object({
  name: newSupplierSchema.shape.name,
  domains: z.string(),
  products: z.string(),
});

interface Props {
  /** With none, a new one is added. */
  supplier?: Supplier;
  onClose: () => void;
}

export function SupplierDialog({ supplier, onClose }: Props): ReactElement {
  const form = useForm({
    resolver: zodResolver(formSchema),
    defaultValues: {
      name: supplier?.name ?? '',
      domains: supplier?.domains.join(', ') ?? '',
      products: supplier?.products.join(', ') ?? '',
    },
  });
  const sending = useSubmission(form, {
    send: ({ name, domains, products }) =>
      saveSupplier(
        { name, domains: itemsIn(domains, /[\s,;]/), products: itemsIn(products, /[,;]/) },
        supplier?.id,
      ),
    onSent: ({ name }) => {
      showSuccess(`Saved ${name}`);
      onClose();
    },
    blame: { Conflict: 'name' },
  });
  return (
    <FormDialog
      title={supplier ? 'Edit supplier' : 'Add a supplier'}
      submitText={supplier ? 'Save' : 'Add'}
      sending={sending}
      onSubmit={sending.submit}
      onClose={onClose}
    >
      <TextField autoFocus control={form.control} name="name" label="Name" />
      <TextField
        control={form.control}
        name="domains"
        label="Domains"
        hint="Separated by commas. A domain tells a supplier from its namesakes."
      />
      <TextField
        control={form.control}
        name="products"
        label="Products you use"
        hint="Separated by commas. With none, all products from the vendor of this name count."
      />
    </FormDialog>
  );
}

function itemsIn(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}
