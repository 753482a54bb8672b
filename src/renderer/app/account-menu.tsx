import { Button, Menu, MenuDivider, MenuItem } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAccount } from '#renderer/api/account.ts';
import { workspacesQuery } from '#renderer/api/workspaces.ts';
import { SignOut } from '#renderer/features/workspaces/leave-workspace.tsx';
import { Muted } from '#renderer/ui/layout.tsx';
import { Popover } from '#renderer/ui/popover.tsx';
import styles from './account-menu.module.css';

/** Only a team portal has accounts. */
export function AccountMenu(): ReactNode {
  const { name, sub, client } = useAccount();
  const navigate = useNavigate();
  const team = useQuery(workspacesQuery).data?.current;
  const [isLeaving, setLeaving] = useState(false);
  if (team?.kind !== 'team') return null;

  const content = (
    <>
      <div className={styles.who}>
        <b>{name}</b>
        {name !== sub && <Muted>{sub}</Muted>}
        <Muted>{client.name}</Muted>
      </div>
      <Menu>
        <MenuDivider />
        <MenuItem icon="cog" text="Settings" onClick={() => void navigate('/settings')} />
        <MenuItem icon="log-out" text="Sign out…" onClick={() => setLeaving(true)} />
      </Menu>
    </>
  );
  return (
    <>
      <Popover content={content} placement="bottom-end">
        <Button variant="minimal" icon="user" aria-label="Account" title={sub} />
      </Popover>
      {isLeaving && <SignOut team={team} onClose={() => setLeaving(false)} />}
    </>
  );
}
