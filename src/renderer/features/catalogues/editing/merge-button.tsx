import { Button, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { UseMutationResult } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { changeMerge } from '#renderer/api/catalogue-edits.ts';
import { entityQuery, type EntityAddress } from '#renderer/api/catalogue.ts';
import { EntityPicker, type PickedEntity } from '#renderer/entities/entity-picker.tsx';
import { Fact, Facts } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { showError, showSuccess } from '#renderer/ui/toasts.ts';
import type { Entity } from '#shared/api/catalogue.ts';

function useMergeChange(
  entity: Entity,
  action: 'merge' | 'unmerge',
): UseMutationResult<Entity, Error, PickedEntity> {
  const client = useQueryClient();
  return useMutation<Entity, Error, PickedEntity>({
    mutationFn: (other) => changeMerge(entity, action, other.id),
    onSuccess: (_merged, other) => {
      const merged = `Merged ${entity.name} and ${other.name}`;
      showSuccess(action === 'merge' ? merged : `${other.name} is now an entry of its own`);
      return client.invalidateQueries();
    },
    onError: showError,
  });
}

export function MergeButton({ entity }: { entity: Entity }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="git-merge" text="Merge…" onClick={() => setOpen(true)} />
      {isOpen && <MergeDialog entity={entity} onClose={() => setOpen(false)} />}
    </>
  );
}

export function SeparateButton(props: { entity: Entity; member: PickedEntity }): ReactElement {
  const separate = useMergeChange(props.entity, 'unmerge');
  return (
    <Button
      size="small"
      icon="fork"
      text="Separate"
      title="Undo the merge, and keep this part apart whatever is imported later"
      loading={separate.isPending}
      onClick={() => separate.mutate(props.member)}
    />
  );
}

function MergeDialog({ entity, onClose }: { entity: Entity; onClose: () => void }): ReactElement {
  const [other, setOther] = useState<PickedEntity>();
  const merge = useMergeChange(entity, 'merge');
  return (
    <Dialog isOpen title={`Merge ${entity.name} with another entry`} onClose={onClose}>
      <DialogBody>
        <p>
          The two become one entry, with the names, links, reports and signals of both. You can
          separate them again under “Who says what”.
        </p>
        <EntityPicker
          collection={entity.collection}
          label="The same as"
          filter={`NOT id:${entity.id}`}
          value={other ? [other] : []}
          onChange={(picked) => setOther(picked.at(-1))}
        />
        {other && <Candidate address={{ collection: entity.collection, id: other.id }} />}
      </DialogBody>
      <DialogFooter
        actions={
          <>
            <Button text="Cancel" onClick={onClose} />
            <Button
              intent="primary"
              text="Merge"
              disabled={!other}
              loading={merge.isPending}
              onClick={() => other && merge.mutate(other, { onSuccess: onClose })}
            />
          </>
        }
      />
    </Dialog>
  );
}

/** Enough of the other entry to be sure that it is the right one. */
function Candidate({ address }: { address: EntityAddress }): ReactElement {
  return (
    <Loaded query={useQuery(entityQuery(address))}>
      {({ aliases, sources }) => (
        <Facts>
          <Fact label="Also known as">{aliases.join(', ') || 'No other name'}</Fact>
          <Fact label="Sources">{sources.map(({ name }) => name).join(', ') || 'Analyst'}</Fact>
        </Facts>
      )}
    </Loaded>
  );
}
