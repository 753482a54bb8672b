import { Classes } from '@blueprintjs/core';

/** The main process turns the theme setting into this media query, for all windows at once. */
export function followTheme(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => void document.body.classList.toggle(Classes.DARK, dark.matches);
  dark.addEventListener('change', apply);
  apply();
}
