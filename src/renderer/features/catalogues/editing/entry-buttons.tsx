import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useIsWriter } from '#renderer/api/access.ts';
import { readForEditing } from '#renderer/api/catalogue-edits.ts';
import { entityRoute } from '#renderer/entities/entity-routes.ts';
import { showError, showSuccess } from '#renderer/ui/toasts.ts';
import type { EditableCatalogue, Entity } from '#shared/api/catalogue.ts';
import { EntryDialog } from './entry-dialog.tsx';

export function NewEntryButton({ collection }: { collection: EditableCatalogue }): ReactNode {
  const isWriter = useIsWriter();
  const [isOpen, setOpen] = useState(false);
  const navigate = useNavigate();
  const show = (entity: Entity): void => {
    showSuccess(`Added ${entity.name}`);
    void navigate({ pathname: entityRoute(entity) });
  };
  if (!isWriter) return null;
  return (
    <>
      <Button icon="plus" text="New entry…" onClick={() => setOpen(true)} />
      {isOpen && (
        <EntryDialog collection={collection} onSaved={show} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

export function EditEntryButton(props: {
  collection: EditableCatalogue;
  id: number;
}): ReactElement {
  const { collection, id } = props;
  // Not a query: the form starts from the entry as it is now, and no refresh may replace that.
  const opening = useMutation({
    mutationFn: () => readForEditing(collection, id),
    onError: showError,
  });
  const close = (): void => opening.reset();
  const saved = (entity: Entity): void => {
    showSuccess(`Saved ${entity.name}`);
    close();
  };
  return (
    <>
      <Button icon="edit" text="Edit…" onClick={() => opening.mutate()} />
      {opening.data && (
        <EntryDialog
          collection={collection}
          edited={opening.data}
          onSaved={saved}
          onClose={close}
        />
      )}
    </>
  );
}
