import { useEffect } from 'react';

export function useWindowTitle(title: string | undefined): void {
  useEffect(() => {
    if (title) document.title = `${title} – Watchfloor`;
  }, [title]);
}
