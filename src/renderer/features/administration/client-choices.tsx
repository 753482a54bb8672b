import { HTMLSelect, type OptionProps } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { allClientsQuery } from '#renderer/api/administration.ts';
import type { ListedClient } from '#shared/api/administration.ts';

export function useClients(): ListedClient[] {
  return useQuery(allClientsQuery).data?.data ?? [];
}

export function asOption({ id, name }: ListedClient): OptionProps {
  return { value: String(id), label: name };
}

export function ClientFilter(props: {
  value: string;
  onChange: (clientId: string) => void;
}): ReactElement {
  return (
    <HTMLSelect
      aria-label="Filter by client"
      options={[{ value: '', label: 'All clients' }, ...useClients().map(asOption)]}
      value={props.value}
      onChange={({ currentTarget }) => props.onChange(currentTarget.value)}
    />
  );
}
