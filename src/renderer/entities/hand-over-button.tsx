import type { ReactNode } from 'react';

export function HandOverButton(): ReactNode {
  return null;
}
