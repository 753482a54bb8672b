import { Button, Icon, SegmentedControl } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useWindowTitle } from '#renderer/ui/window-title.ts';
import { ASPECT_NAMES, ASPECTS, aspectSchema, windowRoute } from '#shared/window-content.ts';
import type { Aspect, WindowContent, WindowItem } from '#shared/window-content.ts';
import { followerLike, pageOfItem, titleOfItem } from './window-items.ts';
import { WindowsMenu } from './windows-menu.tsx';
import styles from './windows.module.css';

const ASPECT_OPTIONS = ASPECTS.map((value) => ({ value, label: ASPECT_NAMES[value] }));

interface Props {
  /** What it shows just now. A following window may have nothing. */
  item: WindowItem | undefined;
  /** What it follows, unless it is pinned. */
  aspect?: Aspect;
  children: ReactNode;
}

/** A side window's item, under a bar that says whether it is pinned or follows the queue. */
export function WindowFrame({ item, aspect, children }: Props): ReactElement {
  const navigate = useNavigate();
  const show = (content: WindowContent): void => void navigate(windowRoute(content));
  const counterpart = aspect ? item : item && followerLike(item);
  const page = item && pageOfItem(item);
  useWindowTitle(item && titleOfItem(item));

  return (
    <div className={styles.frame}>
      <div className={styles.bar} role="group" aria-label="Window">
        <span className={styles.mode}>
          <Icon icon={aspect ? 'link' : 'pin'} size={12} /> {aspect ? 'Following' : 'Pinned'}
        </span>
        {aspect && (
          <SegmentedControl
            size="small"
            aria-label="What to follow"
            options={ASPECT_OPTIONS}
            value={aspect}
            onValueChange={(wanted) => show({ kind: 'follow', aspect: aspectSchema.parse(wanted) })}
          />
        )}
        <span className={styles.spacer} />
        {(aspect ?? counterpart) && (
          <Button
            variant="minimal"
            icon={aspect ? 'pin' : 'link'}
            text={aspect ? 'Pin' : 'Follow the queue'}
            disabled={!counterpart}
            onClick={() => counterpart && show(counterpart)}
          />
        )}
        <Button
          variant="minimal"
          icon="application"
          aria-label="Show in the main window"
          title="Show in the main window"
          disabled={!page}
          onClick={() => page && void navigate(page)}
        />
        <WindowsMenu />
      </div>
      <div className={styles.item}>{children}</div>
    </div>
  );
}
