import type { ReactNode } from 'react';

export function ConnectionState(): ReactNode {
  return null;
}
