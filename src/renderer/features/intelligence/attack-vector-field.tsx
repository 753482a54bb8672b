import { TagInput } from '@blueprintjs/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { gradeReport } from '#renderer/api/reports.ts';
import { showError } from '#renderer/ui/toasts.ts';
import type { Report } from '#shared/api/reports.ts';
import { defangText } from '#shared/defang.ts';

/** Few sources name a vector, so an analyst can. Each change is saved at once. */
export function AttackVectorField({ report }: { report: Report }): ReactElement {
  const client = useQueryClient();
  const { mutate, variables, isPending } = useMutation({
    scope: { id: 'report-grade' },
    mutationFn: (vectors: string[]) => gradeReport(report.id, { attack_vector: vectors }),
    onSuccess: () => client.invalidateQueries(),
    onError: showError,
  });
  const shown = isPending ? variables : report.attack_vector;
  return (
    <TagInput
      addOnBlur
      placeholder="Not assessed"
      inputProps={{ 'aria-label': 'Attack vector' }}
      tagProps={{ minimal: true }}
      values={shown.map((vector) => defangText(vector))}
      onAdd={(added) => mutate([...shown, ...added])}
      onRemove={(_, index) => mutate(shown.toSpliced(index, 1))}
    />
  );
}
