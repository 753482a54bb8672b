import type { ReactNode } from 'react';

export function RequestDialog(): ReactNode {
  return null;
}
