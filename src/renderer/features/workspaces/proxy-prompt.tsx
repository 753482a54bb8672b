import { zodResolver } from '@hookform/resolvers/zod';
import { queryOptions, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { askDesktop, useDesktopEvent } from '#renderer/api/desktop.ts';
import { FormDialog } from '#renderer/ui/form-dialog.tsx';
import { Problem } from '#renderer/ui/problem.tsx';
import { TextField } from '#renderer/ui/text-field.tsx';
import { proxyLoginSchema, type ProxyLogin, type ProxyQuestion } from '#shared/ipc/workspaces.ts';

const questionQuery = queryOptions({
  queryKey: ['proxy-question'],
  queryFn: () => askDesktop('proxy:read-question', undefined),
  gcTime: 0,
});

/** Appears when the system's proxy wants a password before it will reach a portal. */
export function ProxyPrompt(): ReactNode {
  const { data: question, refetch } = useQuery(questionQuery);
  useDesktopEvent('proxy:asked', () => void refetch());
  return question && <ProxyDialog question={question} />;
}

function ProxyDialog({ question }: { question: ProxyQuestion }): ReactElement {
  const client = useQueryClient();
  const { control, handleSubmit } = useForm({
    resolver: zodResolver(proxyLoginSchema),
    defaultValues: { username: '', password: '' },
  });
  const answer = useMutation({
    mutationFn: (login: ProxyLogin | null) => askDesktop('proxy:answer', login),
    onSuccess: () => client.invalidateQueries(questionQuery),
    gcTime: 0,
  });
  return (
    <FormDialog
      title="Sign in to your proxy"
      submitText="Connect"
      sending={answer}
      onSubmit={handleSubmit((login) => answer.mutate(login))}
      onClose={() => answer.mutate(null)}
    >
      <p>
        The proxy at <b>{question.proxy}</b> asks who you are. Your answer is kept until Watchfloor
        exits.
      </p>
      <TextField autoFocus control={control} name="username" label="Proxy username" />
      <TextField control={control} name="password" label="Proxy password" type="password" />
      <Problem>{question.wasRefused && 'The proxy refused that username or password.'}</Problem>
    </FormDialog>
  );
}
