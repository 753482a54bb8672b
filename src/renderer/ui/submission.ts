import { useMutation } from '@tanstack/react-query';
import type { BaseSyntheticEvent } from 'react';
import type { FieldPath, FieldValues, UseFormReturn } from 'react-hook-form';
import { RequestError } from '#renderer/api/client.ts';
import { useUnsavedWork } from '#renderer/api/unsaved-work.ts';

/** The portal starts some messages with a field's path, which is not needed under that field. */
const FIELD_PATH = /^[\w.]+: /;

interface Options<Values extends FieldValues, Reply> {
  send: (values: Values) => Promise<Reply>;
  onSent: (reply: Reply) => void;
  /** The field that a refusal is about, by the refusal's code. */
  blame?: Record<string, FieldPath<Values>>;
}

export interface Submission {
  submit: (event: BaseSyntheticEvent) => Promise<void>;
  isPending: boolean;
  /** A failure that is no one field's. */
  error: Error | null;
}

/** Sends a valid form once at a time, and shows a refusal at the field that caused it. */
export function useSubmission<Values extends FieldValues, Reply>(
  form: UseFormReturn<Values>,
  { send, onSent, blame = {} }: Options<Values, Reply>,
): Submission {
  const fieldOf = (error: Error | null): FieldPath<Values> | undefined =>
    error instanceof RequestError ? blame[error.code] : undefined;
  const { mutate, isPending, error } = useMutation({
    mutationFn: (values: Values) => send(values),
    // The values or the reply may be secret.
    gcTime: 0,
    onSuccess: (reply, values) => {
      form.reset(values, { keepDirtyValues: false });
      onSent(reply);
    },
    onError: (refusal) => {
      const field = fieldOf(refusal);
      const message = refusal.message.replace(FIELD_PATH, '');
      if (field) form.setError(field, { message }, { shouldFocus: true });
    },
  });
  useUnsavedWork('A form that you have changed', form.formState.isDirty || isPending);
  const submit = form.handleSubmit((values) => {
    if (!isPending) mutate(values);
  });
  return { submit, isPending, error: fieldOf(error) ? null : error };
}
