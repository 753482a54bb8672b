import { Alert, Button, Callout, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { hasStatus } from '#renderer/api/client.ts';
import { ENTITY_KINDS } from '#renderer/entities/entity-kinds.ts';
import { EntityPicker } from '#renderer/entities/entity-picker.tsx';
import styles from './editing.module.css';
import { ENTRY_FIELDS, linksOf } from './entry-fields.ts';
import { FieldInput } from './field-input.tsx';
import { useEntryForm, type EntryFormOptions } from './use-entry-form.ts';

const CHANGED_MEANWHILE =
  'This entry changed while you were editing it. Save again to put your changes on top.';

export function EntryDialog(props: EntryFormOptions & { onClose: () => void }): ReactElement {
  const { collection, edited, onClose } = props;
  const form = useEntryForm(props);
  const { draft, setDraft, error } = form;
  const [isLeaving, setLeaving] = useState(false);
  const leave = (): void => (form.isChanged ? setLeaving(true) : onClose());
  const title = edited ? `Edit ${edited.entity.name}` : `New ${ENTITY_KINDS[collection].label}`;

  return (
    <Dialog
      isOpen
      className={styles.dialog}
      title={title}
      canOutsideClickClose={false}
      onClose={leave}
    >
      <DialogBody className={styles.fields}>
        {ENTRY_FIELDS[collection].map((field) => (
          <FieldInput
            key={field.name}
            field={field}
            value={draft.texts[field.name] ?? ''}
            problem={form.problemOf(field)}
            onChange={(text) =>
              setDraft({ ...draft, texts: { ...draft.texts, [field.name]: text } })
            }
          />
        ))}
        {linksOf(collection).map(({ name, to, ...link }) => (
          <div key={name} className={styles.wide}>
            <EntityPicker
              {...link}
              collection={to}
              value={draft.links[name] ?? []}
              onChange={(value) => setDraft({ ...draft, links: { ...draft.links, [name]: value } })}
            />
          </div>
        ))}
      </DialogBody>
      <DialogFooter
        actions={
          <>
            <Button text="Cancel" onClick={leave} />
            <Button
              intent="primary"
              text="Save"
              disabled={edited && !form.isChanged}
              loading={form.isSaving}
              onClick={form.submit}
            />
          </>
        }
      >
        {error && (
          <Callout compact intent="danger" role="alert">
            {hasStatus(error, 412) ? CHANGED_MEANWHILE : error.message}
          </Callout>
        )}
      </DialogFooter>
      <Alert
        isOpen={isLeaving}
        canEscapeKeyCancel
        intent="danger"
        confirmButtonText="Discard"
        cancelButtonText="Keep editing"
        onConfirm={onClose}
        onCancel={() => setLeaving(false)}
      >
        Discard your changes?
      </Alert>
    </Dialog>
  );
}
