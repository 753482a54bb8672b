import { Icon } from '@blueprintjs/core';
import { useSetAtom } from 'jotai';
import { useState, type DragEvent, type ReactElement, type ReactNode } from 'react';
import { startImport } from '#renderer/api/tasks.ts';
import { showError } from '#renderer/ui/toasts.ts';
import { planUploads } from '#shared/upload-batches.ts';
import styles from './imports.module.css';
import { isImportPanelOpenAtom } from './panel-state.ts';

function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer.types.includes('Files');
}

/** The main process reads what is on disk, folders included. Anything else is sent from here. */
async function importDrop(files: File[]): Promise<void> {
  const isOnDisk = window.watchfloor.importDropped(files);
  const { batches, refusals } = planUploads(files.filter((_, at) => !isOnDisk[at]));
  for (const refusal of refusals) showError(refusal);
  for (const batch of batches) await startImport(batch);
}

/** Imports the files that are dropped anywhere on its children. */
export function DropZone({ children }: { children: ReactNode }): ReactElement {
  const [isOver, setOver] = useState(false);
  const openPanel = useSetAtom(isImportPanelOpenAtom);

  const onDragOver = (event: DragEvent): void => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    setOver(true);
  };
  const onDrop = (event: DragEvent): void => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    setOver(false);
    openPanel(true);
    importDrop([...event.dataTransfer.files]).catch(showError);
  };

  return (
    <div
      className={styles.zone}
      onDragEnter={onDragOver}
      onDragOver={onDragOver}
      onDragLeave={({ relatedTarget }) => relatedTarget === null && setOver(false)}
      onDrop={onDrop}
    >
      {children}
      {isOver && (
        <div className={styles.overlay}>
          <Icon icon="import" size={32} />
          Drop to import
        </div>
      )}
    </div>
  );
}
