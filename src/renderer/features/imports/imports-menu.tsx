import { Button, Spinner } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useAtom } from 'jotai';
import { useEffect, type ReactElement } from 'react';
import { useDesktopEvent } from '#renderer/api/desktop.ts';
import { recentTasksQuery } from '#renderer/api/tasks.ts';
import { Popover } from '#renderer/ui/popover.tsx';
import { isActive } from '#shared/api/tasks.ts';
import { ImportPanel } from './import-panel.tsx';
import styles from './imports.module.css';
import { isImportPanelOpenAtom } from './panel-state.ts';

/** The header's import button. It shows progress, and opens by itself when an import starts. */
export function ImportsMenu(): ReactElement {
  const [isOpen, setOpen] = useAtom(isImportPanelOpenAtom);
  const running = useQuery(recentTasksQuery).data?.findLast(isActive);
  useDesktopEvent('import:started', () => setOpen(true));
  // A drop on the first-run page, which shows the panel itself, must not open it again here.
  useEffect(() => setOpen(false), [setOpen]);

  const panel = (
    <div className={styles.popover}>
      <ImportPanel />
    </div>
  );
  return (
    <Popover isOpen={isOpen} onInteraction={setOpen} placement="bottom-end" content={panel}>
      <Button
        variant="minimal"
        icon={running ? <Spinner size={16} aria-label="Working" /> : 'import'}
        text={
          running?.kind === 'import' ? `Importing ${Math.round(running.progress * 100)}%` : 'Import'
        }
      />
    </Popover>
  );
}
