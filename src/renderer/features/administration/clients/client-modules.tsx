import { Button, Checkbox } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { changeClient } from '#renderer/api/administration.ts';
import { Confirmation } from '#renderer/ui/confirmation.tsx';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import { showError, showSuccess } from '#renderer/ui/toasts.ts';
import type { ListedClient } from '#shared/api/administration.ts';
import { MODULES, type Module } from '#shared/permissions.ts';
import { withAnd } from '#shared/words.ts';
import styles from '../administration.module.css';
import { MODULE_WORDS } from './module-words.ts';

export function ClientModules({ client }: { client: ListedClient }): ReactElement {
  // Only the ticks made here are state, so a colleague's change to another module is kept.
  const [edits, setEdits] = useState<Partial<Record<Module, boolean>>>({});
  const [isAsking, setAsking] = useState(false);
  const modules = MODULES.filter((module) => edits[module] ?? client.modules.includes(module));
  const removed = client.modules.filter((module) => !modules.includes(module));
  const isChanged = removed.length > 0 || modules.length > client.modules.length;

  const save = async (): Promise<void> => {
    await changeClient(client.id, { modules });
    setEdits({});
    showSuccess('Modules saved');
  };
  const saving = useMutation({ mutationFn: save, onError: showError });
  return (
    <>
      <div className={styles.modules}>
        {MODULES.map((module) => (
          <Checkbox
            key={module}
            checked={modules.includes(module)}
            onChange={({ currentTarget }) =>
              setEdits({ ...edits, [module]: currentTarget.checked })
            }
          >
            {MODULE_WORDS[module].name} <small>{MODULE_WORDS[module].opens}</small>
          </Checkbox>
        ))}
      </div>
      <Row>
        <Button
          intent="primary"
          text="Save modules"
          disabled={!isChanged}
          loading={saving.isPending}
          onClick={() => (removed.length > 0 ? setAsking(true) : saving.mutate())}
        />
        {isChanged && <Muted>Not saved yet</Muted>}
      </Row>
      {isAsking && (
        <Confirmation verb="Take away" act={save} onClose={() => setAsking(false)}>
          Take {withAnd(removed.map((module) => MODULE_WORDS[module].name))} away from{' '}
          <b>{client.name}</b>? Its users lose access at once. No data is deleted.
        </Confirmation>
      )}
    </>
  );
}
