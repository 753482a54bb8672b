import type { ReactNode } from 'react';

export function AccountMenu(): ReactNode {
  return null;
}
