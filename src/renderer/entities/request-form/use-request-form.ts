import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useDraftKeeper, type DraftKeeper, type KeptDraft } from '#renderer/api/drafts.ts';
import { saveMailDraft, sendRequest } from '#renderer/api/requests.ts';
import { timeZone } from '#renderer/api/time-zone.ts';
import { useUnsavedWork } from '#renderer/api/unsaved-work.ts';
import { showError, showSaved, showSuccess } from '#renderer/ui/toasts.ts';
import type { RequestTicket } from '#shared/api/requests.ts';
import { defangIndicator } from '#shared/defang.ts';
import { blankDraft, draftKeyOf, faultsIn, tomorrowIn } from '#shared/request-draft.ts';
import type { DraftFaults, RequestDraft, RequestPreset } from '#shared/request-draft.ts';
import { readAttachments } from './attachment-files.ts';

export interface RequestFormState {
  draft: RequestDraft;
  files: File[];
  tomorrow: string;
  /** None until the first attempt to send. */
  faults: DraftFaults;
  draftState: DraftKeeper['state'] | 'restored';
  attaching: UseMutationResult<File[], Error, File[]>;
  isSending: boolean;
  refusal: string | undefined;
  change: (change: Partial<RequestDraft>) => void;
  detach: (file: File) => void;
  discard: () => void;
  /** Sends the request unless it has faults, and then saves it as an e-mail if asked to. */
  send: (options: { withMail: boolean }) => void;
}

export function useRequestForm(
  preset: RequestPreset,
  kept: KeptDraft<RequestDraft> | null,
  onSent: (request: RequestTicket) => void,
): RequestFormState {
  const client = useQueryClient();
  const keeper = useDraftKeeper(draftKeyOf(preset));
  const tomorrow = tomorrowIn(timeZone());
  const blank = (): KeptDraft<RequestDraft> => {
    const content = blankDraft(preset, tomorrow, crypto.randomUUID());
    return { content: { ...content, target: defangIndicator(content.target) }, files: [] };
  };
  const [written, setWritten] = useState(() => kept ?? blank());
  // Files arrive after they are read, by when more may have been typed.
  const latest = useRef(written);
  const [hasTried, setTried] = useState(false);
  const { content: draft, files } = written;
  const faults = faultsIn(draft, tomorrow);

  const draftState = written === kept ? 'restored' : keeper.state;
  useUnsavedWork('Request form', draftState !== 'empty', { isStored: true });

  const show = (next: KeptDraft<RequestDraft>): void => {
    latest.current = next;
    setWritten(next);
  };
  const change = (changed: Partial<RequestDraft>, newFiles?: File[]): void => {
    const content = { ...latest.current.content, ...changed, attempt: crypto.randomUUID() };
    if (changed.subject === 'takedown') content.due_date ||= tomorrow;
    show({ content, files: newFiles ?? latest.current.files });
    keeper.keep(content);
    if (newFiles || keeper.state === 'failed') keeper.keepFiles(latest.current.files);
  };
  const attaching = useMutation({
    mutationFn: (chosen: File[]) => readAttachments(chosen, files.length),
    onSuccess: (added) => change({}, [...latest.current.files, ...added]),
  });
  const discard = (): void => {
    keeper.discard();
    attaching.reset();
    show(blank());
    setTried(false);
  };
  const sending = useMutation<RequestTicket, Error, { withMail: boolean }>({
    mutationFn: () => sendRequest(draft, files),
    onSuccess: (request, { withMail }) => {
      discard();
      const noun = request.subject === 'takedown' ? 'Takedown request' : 'Request';
      showSuccess(`${noun} sent successfully`);
      void client.invalidateQueries();
      onSent(request);
      if (withMail) saveMailDraft(request).then(showSaved, showError);
    },
  });

  return {
    draft,
    files,
    tomorrow,
    faults: hasTried ? faults : {},
    draftState,
    attaching,
    isSending: sending.isPending,
    refusal: sending.error?.message,
    change,
    detach: (file) => change({}, files.toSpliced(files.indexOf(file), 1)),
    discard,
    send: (options) => {
      setTried(true);
      const isBusy = sending.isPending || attaching.isPending;
      if (!isBusy && Object.keys(faults).length === 0) sending.mutate(options);
    },
  };
}
