import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { reportPath } from '#renderer/entities/report-address.ts';
import { showSuccess } from '#renderer/ui/toasts.ts';
import type { Report } from '#shared/api/reports.ts';

/** Saves a finished report, shows it, and closes the form that it came from. */
export function useReportSave(
  save: () => Promise<Report>,
  successText: string,
  onClose: () => void,
): UseMutationResult<Report, Error, void> {
  const client = useQueryClient();
  const navigate = useNavigate();
  return useMutation({
    mutationFn: save,
    onSuccess: async (report) => {
      const path = reportPath(report);
      if (window.location.pathname !== path) await navigate(path);
      await client.invalidateQueries();
      showSuccess(successText);
      onClose();
    },
  });
}
