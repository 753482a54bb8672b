import { queryOptions, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { z } from 'zod';
import { draftListSchema, draftSchema } from '#shared/api/drafts.ts';
import { callApi, formWith } from './client.ts';
import { useUnsavedWork } from './unsaved-work.ts';

export interface KeptDraft<Content> {
  content: Content;
  files: File[];
}

export interface DraftKeeper {
  keep: (content: unknown) => void;
  /** Replaces the files of a draft that is kept already. */
  keepFiles: (files: File[]) => void;
  discard: () => void;
  state: 'empty' | 'uploading' | 'keeping' | 'failed';
}

interface Write {
  method: 'PUT' | 'DELETE';
  path: string;
  body?: unknown;
}

let lastWrite: Promise<unknown> = Promise.resolve();
const newestWrites = new Map<string, Write>();

/**
 * Writes go out at once and in order, so that quitting loses nothing to a timer. One that a newer
 * write of the same thing overtakes while it waits is dropped.
 */
function inTurn(write: Write): Promise<void> {
  const { method, path, body } = write;
  const slot = `${method} ${path}`;
  newestWrites.set(slot, write);
  const send = async (): Promise<void> => {
    if (newestWrites.get(slot) !== write) return;
    newestWrites.delete(slot);
    await callApi(path, z.unknown(), { method, body });
  };
  const written = lastWrite.then(send);
  lastWrite = written.catch(() => undefined);
  return written;
}

export const draftsQuery = queryOptions({
  queryKey: ['drafts', 'list'],
  staleTime: 0,
  queryFn: async ({ signal }) => {
    await lastWrite;
    return (await callApi('drafts', draftListSchema, { signal })).data;
  },
});

/**
 * What a form starts from: undefined while it loads, and null if nothing is kept. A portal that
 * cannot be reached must not stop anyone from writing, so that is null too.
 */
export function useKeptDraft<Content>(
  key: string,
  schema: z.ZodType<Content>,
): KeptDraft<Content> | null | undefined {
  const { data } = useQuery({
    queryKey: ['drafts', 'one', key],
    staleTime: 'static',
    gcTime: 0,
    queryFn: () => readDraft(key, schema).catch(() => null),
  });
  return data;
}

async function readDraft<Content>(
  key: string,
  schema: z.ZodType<Content>,
): Promise<KeptDraft<Content> | null> {
  await lastWrite;
  const { data: content } = schema.safeParse((await callApi(`drafts/${key}`, draftSchema)).content);
  if (content === undefined) return null;
  const response = await fetch(`/api/v0/drafts/${key}/files`, { credentials: 'include' });
  const parts = response.ok ? [...(await response.formData()).values()] : [];
  return { content, files: parts.filter((part) => part instanceof File) };
}

/** Keeps what is being written in the portal's database. */
export function useDraftKeeper(key: string): DraftKeeper {
  const path = `drafts/${key}`;
  const text = useMutation({ mutationFn: inTurn, gcTime: 0 });
  const attached = useMutation({ mutationFn: inTurn, gcTime: 0 });
  const stateOf = (): DraftKeeper['state'] => {
    if (text.variables?.method !== 'PUT') return 'empty';
    if (text.isError || attached.isError) return 'failed';
    return attached.isPending ? 'uploading' : 'keeping';
  };
  const state = stateOf();
  useUnsavedWork('A draft that is not stored yet', state === 'failed' || state === 'uploading');
  return {
    keep: (content) => text.mutate({ method: 'PUT', path, body: { content } }),
    keepFiles: (files) =>
      attached.mutate({ method: 'PUT', path: `${path}/files`, body: formWith(files) }),
    discard: () => text.mutate({ method: 'DELETE', path }),
    state,
  };
}

/** State for one text box, kept as a draft until it is emptied. */
export function useDraftedText(key: string): [string, (text: string) => void] {
  const kept = useKeptDraft(key, z.string());
  const keeper = useDraftKeeper(key);
  const [typed, setTyped] = useState<string>();
  const write = (text: string): void => {
    setTyped(text);
    if (text) keeper.keep(text);
    else keeper.discard();
  };
  return [typed ?? kept?.content ?? '', write];
}
