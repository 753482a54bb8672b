import { Button, Menu, MenuItem } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useAtom } from 'jotai';
import type { ReactElement } from 'react';
import { draftsQuery } from '#renderer/api/drafts.ts';
import { requestFormAtom } from '#renderer/entities/request-form-state.ts';
import { Popover } from '#renderer/ui/popover.tsx';
import { SUBJECT_LABELS } from '#shared/api/requests.ts';
import { defangText } from '#shared/defang.ts';
import { draftKeyOf, requestDraftSchema, type RequestDraft } from '#shared/request-draft.ts';
import styles from './requests.module.css';

/** Leads back to unsent requests, wherever they were begun. */
export function DraftsMenu(): ReactElement | null {
  const [openPreset, openForm] = useAtom(requestFormAtom);
  // Drafts are not in the change log, so this reads them again whenever the form closes.
  const { data: kept = [] } = useQuery({ ...draftsQuery, enabled: openPreset === null });
  const drafts = kept.flatMap(({ content }) => requestDraftSchema.safeParse(content).data ?? []);
  if (drafts.length === 0) return null;
  const menu = (
    <Menu className={styles.drafts} aria-label="Drafts">
      {drafts.map((draft) => (
        <MenuItem
          key={draftKeyOf(draft.preset)}
          text={titleOf(draft)}
          label={SUBJECT_LABELS[draft.subject ?? 'other']}
          onClick={() => openForm(draft.preset)}
        />
      ))}
    </Menu>
  );
  return (
    <Popover content={menu} placement="bottom-end">
      <Button variant="minimal" endIcon="caret-down" text={`Drafts (${drafts.length})`} />
    </Popover>
  );
}

function titleOf({ otherSubject, target, description }: RequestDraft): string {
  return defangText(otherSubject || description.trim() || target || 'Untitled');
}
