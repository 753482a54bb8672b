import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { defangIndicator, defangText } from '#shared/defang.ts';
import styles from './collected-text.module.css';
import { copyText } from './copy-text.ts';
import { showError } from './toasts.ts';

/** Prose from a source. It is hostile, so it stays text and its indicators are defanged. */
export function CollectedText({ text }: { text: string }): ReactElement {
  return (
    <p className={styles.prose} dir="auto">
      {defangText(text)}
    </p>
  );
}

/** An indicator is never a link. Copying its real value is the one way to get at it. */
export function Indicator({ value }: { value: string }): ReactElement {
  const shown = defangIndicator(value);
  const copy = (): void => copyText(value, 'Copied the real value');
  return (
    <span className={styles.indicator}>
      <code>{shown}</code>
      <Button
        icon="duplicate"
        size="small"
        variant="minimal"
        title="Copy the real value"
        aria-label={`Copy the real value of ${shown}`}
        onClick={copy}
      />
    </span>
  );
}

/** Opens in the system browser, after the main process has shown where it goes. */
export function ReferenceLink({ url }: { url: string }): ReactElement {
  if (!/^https?:\/\//i.test(url)) return <>{defangText(url)}</>;
  const open = (): void => void askDesktop('desktop:open-link', url).catch(showError);
  return (
    <button type="button" className={styles.link} title={url} onClick={open}>
      {url}
    </button>
  );
}
