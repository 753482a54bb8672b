import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { createEntry, editEntry, type EditedEntry } from '#renderer/api/catalogue-edits.ts';
import { hasStatus } from '#renderer/api/client.ts';
import type { EditableCatalogue, Entity } from '#shared/api/catalogue.ts';
import { changesBetween, draftOf, problemWith, type EntryDraft } from './entry-draft.ts';
import { ENTRY_FIELDS, linksOf, type EntryField } from './entry-fields.ts';

export interface EntryFormOptions {
  collection: EditableCatalogue;
  /** Nothing for a new entry. */
  edited?: EditedEntry;
  onSaved: (entity: Entity) => void;
}

interface EntryForm {
  draft: EntryDraft;
  setDraft: (draft: EntryDraft) => void;
  isChanged: boolean;
  isSaving: boolean;
  error: Error | null;
  problemOf: (field: EntryField) => string | undefined;
  submit: () => void;
}

export function useEntryForm({ collection, edited, onSaved }: EntryFormOptions): EntryForm {
  const client = useQueryClient();
  const initial = draftOf(collection, edited);
  const [version, setVersion] = useState(edited?.entity.version);
  const [draft, setDraft] = useState(initial);
  const [wasSubmitted, setSubmitted] = useState(false);

  const save = useMutation({
    mutationFn: async () => {
      const complete = await withNewEntriesCreated(collection, draft, setDraft);
      const changes = changesBetween(collection, initial, complete);
      if (!edited) return createEntry(collection, changes);
      return editEntry({ collection, id: edited.entity.id, version }, changes);
    },
    onSuccess: async (entity) => {
      await client.invalidateQueries();
      onSaved(entity);
    },
    // Once told of the other change, the analyst may save over it.
    onError: (error) => hasStatus(error, 412) && setVersion(undefined),
  });

  return {
    draft,
    setDraft,
    isChanged: Object.keys(changesBetween(collection, initial, draft)).length > 0,
    isSaving: save.isPending,
    error: save.error,
    problemOf: (field) => (wasSubmitted ? problemWith(field, draft) : undefined),
    submit() {
      setSubmitted(true);
      if (!ENTRY_FIELDS[collection].some((field) => problemWith(field, draft))) save.mutate();
    },
  };
}

/** Each new id goes into the form at once, so that saving again after a failure makes no second copy. */
async function withNewEntriesCreated(
  collection: EditableCatalogue,
  draft: EntryDraft,
  onCreated: (draft: EntryDraft) => void,
): Promise<EntryDraft> {
  let { links } = draft;
  for (const { name, to } of linksOf(collection)) {
    for (const typed of draft.links[name]?.filter(({ id }) => id < 0) ?? []) {
      const created = await createEntry(to, { name: typed.name });
      const entries = links[name]?.map((entry) => (entry === typed ? created : entry)) ?? [];
      links = { ...links, [name]: entries };
      onCreated({ ...draft, links });
    }
  }
  return { ...draft, links };
}
