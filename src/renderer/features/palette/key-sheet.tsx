import { Dialog, DialogBody, KeyComboTag } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import type { Command } from '#renderer/ui/commands.ts';
import { INSTANT, InstantOverlay } from '#renderer/ui/instant-overlay.tsx';
import { Section } from '#renderer/ui/layout.tsx';
import styles from './key-sheet.module.css';

type Shortcut = Pick<Command, 'title' | 'group' | 'keys'>;

/** Keys that the header, the application menu and dialogs listen for themselves. */
const OTHER_KEYS: Shortcut[] = [
  { title: 'Search', group: 'Everywhere', keys: ['/', 'mod+k'] },
  { title: 'Import files', group: 'Everywhere', keys: ['mod+o'] },
  { title: 'Settings', group: 'Everywhere', keys: ['mod+,'] },
  { title: 'Send to the next display', group: 'Everywhere', keys: ['mod+shift+d'] },
  { title: 'Close a dialog', group: 'Everywhere', keys: ['esc'] },
];

/** Every key of the page that is open. */
export function KeySheet(props: { commands: Command[]; onClose: () => void }): ReactElement {
  const shortcuts = [...props.commands, ...OTHER_KEYS].filter(({ keys }) => keys?.length);
  const groups = [...Map.groupBy(shortcuts, ({ group }) => group)];
  const longestFirst = groups.toSorted(([, first], [, second]) => second.length - first.length);
  return (
    <InstantOverlay>
      <Dialog
        {...INSTANT}
        isOpen
        className={styles.sheet}
        title="Keyboard shortcuts"
        onClose={props.onClose}
      >
        <DialogBody>
          <div
            ref={takeFocus}
            className={styles.groups}
            tabIndex={0}
            role="group"
            aria-label="Keys"
          >
            {longestFirst.map(([group, ofGroup]) => (
              <Section key={group} title={group}>
                <dl>
                  {ofGroup.map((shortcut) => (
                    <Line key={shortcut.title} {...shortcut} />
                  ))}
                </dl>
              </Section>
            ))}
          </div>
        </DialogBody>
      </Dialog>
    </InstantOverlay>
  );
}

/** So that the arrows scroll it, and Escape closes it, from the first moment. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

function Line({ title, keys = [] }: Shortcut): ReactElement {
  return (
    <div className={styles.line}>
      <dt>{title}</dt>
      {keys.map((combo) => (
        <dd key={combo}>
          <KeyComboTag minimal combo={combo} />
        </dd>
      ))}
    </div>
  );
}
