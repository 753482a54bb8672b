import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { showError, showSaved } from './toasts.ts';

type SavedFile = string | null;

/** Saves a file, and says where it went or why it failed. */
export function useFileSaver(
  save: () => Promise<SavedFile>,
): UseMutationResult<SavedFile, Error, void> {
  return useMutation<SavedFile>({ mutationFn: save, onSuccess: showSaved, onError: showError });
}
