import { Button, Menu, MenuItem, type IconName } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { callApi } from '#renderer/api/client.ts';
import { askDesktop } from '#renderer/api/desktop.ts';
import { useCommands } from '#renderer/ui/commands.ts';
import { BUSY_ICON, Popover } from '#renderer/ui/popover.tsx';
import { showError, showSuccess } from '#renderer/ui/toasts.ts';
import { exportedFileSchema, exportFormatsOf, type ExportFormat } from '#shared/api/exports.ts';
import { countOf } from '#shared/words.ts';

/** What to export: some records of a collection by id, or all that a filter matches. */
export type ExportTarget = { path: string } & ({ ids: (number | string)[] } | { filter: string });

const CHOICES: Record<ExportFormat, { text: string; icon: IconName }> = {
  stix: { text: 'STIX 2.1 bundle', icon: 'graph' },
  misp: { text: 'MISP JSON', icon: 'code' },
  csv: { text: 'CSV for a spreadsheet', icon: 'th' },
  indicators: { text: 'Plain indicators', icon: 'list' },
};

export function ExportMenu({ target }: { target: ExportTarget }): ReactElement {
  const save = useMutation({
    mutationFn: (format: ExportFormat) => saveExport(target, format),
    onError: showError,
  });
  const isEmpty = 'ids' in target && target.ids.length === 0;
  useCommands(
    exportFormatsOf(target.path).map((format) => ({
      title: `Export: ${CHOICES[format].text}`,
      group: 'ids' in target && target.ids.length === 1 ? 'This record' : 'These records',
      icon: 'export',
      isDisabled: isEmpty,
      run: () => save.mutate(format),
    })),
  );
  const menu = (
    <Menu aria-label="Export formats">
      {exportFormatsOf(target.path).map((format) => (
        <MenuItem key={format} {...CHOICES[format]} onClick={() => save.mutate(format)} />
      ))}
    </Menu>
  );
  return (
    <Popover content={menu} placement="bottom-end" disabled={isEmpty}>
      <Button
        icon={save.isPending ? BUSY_ICON : 'export'}
        variant="minimal"
        endIcon="caret-down"
        text="Export"
        disabled={isEmpty}
      />
    </Popover>
  );
}

async function saveExport(target: ExportTarget, format: ExportFormat): Promise<void> {
  const body = { ...target, format };
  const file = await callApi('exports', exportedFileSchema, { method: 'POST', body });
  const saved = await askDesktop('desktop:save-text', {
    fileName: file.file_name,
    text: file.text,
  });
  if (saved) showSuccess(`Exported ${countOf(file.count, 'record')}, marked TLP:${file.tlp}`);
}
