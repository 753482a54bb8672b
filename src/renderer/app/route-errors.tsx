import { NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Link, useRouteError } from 'react-router-dom';
import { Failure } from '#renderer/ui/load-states.tsx';
import { messageOf } from '#shared/api-error.ts';

export function Crashed(): ReactElement {
  const error = new Error(messageOf(useRouteError()));
  return <Failure error={error} onRetry={() => location.reload()} />;
}

export function PageNotFound(): ReactElement {
  return (
    <NonIdealState
      icon="path-search"
      title="Page not found"
      action={<Link to="/">Go to the dashboard</Link>}
    />
  );
}
