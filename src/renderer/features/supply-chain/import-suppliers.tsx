import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useRef, type ChangeEvent, type ReactElement } from 'react';
import { importSuppliers } from '#renderer/api/suppliers.ts';
import { ResultDialog } from '#renderer/ui/result-dialog.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import type { SupplierImport } from '#shared/api/suppliers.ts';
import { countOf, unique } from '#shared/words.ts';
import styles from './supply-chain.module.css';

export function ImportSuppliers(): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const {
    mutate,
    reset,
    isPending,
    data: report,
  } = useMutation({ mutationFn: importSuppliers, onError: showError });
  const send = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const [file] = target.files ?? [];
    if (file) mutate(file);
    // The same file, once mended, must count as a new choice.
    target.value = '';
  };
  return (
    <>
      <Button
        icon="import"
        text="Import CSV…"
        loading={isPending}
        onClick={() => input.current?.click()}
      />
      <input
        hidden
        ref={input}
        type="file"
        accept=".csv,.tsv,.txt"
        aria-label="Supplier list"
        onChange={send}
      />
      {report && (
        <ResultDialog title="Suppliers imported" onClose={reset}>
          <Report report={report} />
        </ResultDialog>
      )}
    </>
  );
}

function Report({ report }: { report: SupplierImport }): ReactElement {
  const { added, updated, unchanged, problems } = report;
  return (
    <>
      <p>
        {countOf(added, 'supplier')} added, {updated} updated and {unchanged} unchanged.
      </p>
      {problems.length > 0 && (
        <ul className={styles.problems} aria-label="Problems" tabIndex={0}>
          {unique(problems).map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
        </ul>
      )}
    </>
  );
}
