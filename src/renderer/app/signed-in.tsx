import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Outlet } from 'react-router-dom';
import { accountQuery } from '#renderer/api/account.ts';
import { Loaded } from '#renderer/ui/load-states.tsx';

/** If the workspace cannot be opened, this says why once, in place of every page. */
export function SignedIn(): ReactElement {
  return <Loaded query={useQuery(accountQuery)}>{() => <Outlet />}</Loaded>;
}
