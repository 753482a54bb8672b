import type { ReactElement } from 'react';

export function HeaderSearch(): ReactElement | null {
  return null;
}
