import { SegmentedControl } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';

interface Props {
  label: string;
  /** Each value is a route. */
  tabs: { value: string; label: string }[];
  current: string;
}

/** Switches between pages that share one entry of the menu. */
export function RouteTabs({ label, tabs, current }: Props): ReactElement {
  const navigate = useNavigate();
  return (
    <SegmentedControl
      size="small"
      intent="primary"
      aria-label={label}
      options={tabs}
      value={current}
      onValueChange={(route) => route !== current && void navigate(route)}
    />
  );
}
