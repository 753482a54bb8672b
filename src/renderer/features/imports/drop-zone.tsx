import { Icon } from '@blueprintjs/core';
import { useSetAtom } from 'jotai';
import { useState, type DragEvent, type ReactElement, type ReactNode } from 'react';
import { startImport } from '#renderer/api/tasks.ts';
import { showError } from '#renderer/ui/toasts.ts';
import { planUploads } from '#shared/upload-batches.ts';
import { droppedFiles } from './dropped-files.ts';
import styles from './imports.module.css';
import { isImportPanelOpenAtom } from './panel-state.ts';

function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer.types.includes('Files');
}

async function importDrop(drop: DataTransfer): Promise<void> {
  const files = await droppedFiles(drop);
  if (files.length === 0) throw new Error('There were no files in what you dropped.');
  const { batches, refusals } = planUploads(files);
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
    importDrop(event.dataTransfer).catch(showError);
  };

  return (
    <div className={styles.zone} onDragOver={onDragOver} onDrop={onDrop}>
      {children}
      {isOver && (
        <div className={styles.overlay} onDragLeave={() => setOver(false)}>
          <Icon icon="import" size={32} />
          Drop to import
        </div>
      )}
    </div>
  );
}
