import type { ReactNode } from 'react';

export function NotificationMenu(): ReactNode {
  return null;
}
