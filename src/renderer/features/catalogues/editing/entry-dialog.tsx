import type { ReactElement } from 'react';
import { hasStatus } from '#renderer/api/client.ts';
import { ENTITY_KINDS } from '#renderer/entities/entity-kinds.ts';
import { EntityPicker } from '#renderer/entities/entity-picker.tsx';
import { DraftDialog } from '#renderer/ui/draft-dialog.tsx';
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
  const title = edited ? `Edit ${edited.entity.name}` : `New ${ENTITY_KINDS[collection].label}`;

  return (
    <DraftDialog
      className={styles.dialog}
      title={title}
      saveText="Save"
      isDirty={form.isChanged}
      isSaving={form.isSaving}
      problem={error && hasStatus(error, 412) ? CHANGED_MEANWHILE : error?.message}
      onSave={edited && !form.isChanged ? onClose : form.submit}
      onClose={onClose}
    >
      <div className={styles.fields}>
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
      </div>
    </DraftDialog>
  );
}
