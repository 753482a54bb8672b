import { useMutation } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { explain } from '#renderer/api/client.ts';
import { Problem } from './problem.tsx';
import { Question } from './question.tsx';

interface Props {
  verb: string;
  act: () => Promise<unknown>;
  onClose: () => void;
  /** What will happen. */
  children: ReactNode;
}

/** Asks before something that is hard to undo, and stays open to say why if it fails. */
export function Confirmation({ verb, act, onClose, children }: Props): ReactElement {
  const { mutate, isPending, error } = useMutation({ mutationFn: act, onSuccess: onClose });
  return (
    <Question
      cancelButtonText="Cancel"
      confirmButtonText={verb}
      loading={isPending}
      onCancel={onClose}
      onConfirm={() => mutate()}
    >
      <p>{children}</p>
      <Problem>{error && explain(error)}</Problem>
    </Question>
  );
}
