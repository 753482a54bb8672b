import { Button, Menu, MenuDivider, MenuItem, Tag } from '@blueprintjs/core';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { markAllRead, notificationsQuery } from '#renderer/api/notifications.ts';
import { useCommands, type Command } from '#renderer/ui/commands.ts';
import { formatBadge, formatCount } from '#renderer/ui/formats.ts';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { Popover } from '#renderer/ui/popover.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { NOTIFICATION_AREAS, UNREAD_AREAS, type Notifications } from '#shared/api/notifications.ts';
import { AREAS } from './areas.ts';
import styles from './notifications.module.css';

export function NotificationMenu(): ReactElement {
  const query = useQuery(notificationsQuery);
  const total = query.data?.total ?? 0;
  const client = useQueryClient();
  const marking = useMutation({
    mutationFn: markAllRead,
    onSuccess: (left) => client.setQueryData(notificationsQuery.queryKey, left),
    onError: showError,
  });
  const readAll: Command = {
    title: 'Mark all as read',
    group: 'Notifications',
    icon: 'tick',
    isDisabled: UNREAD_AREAS.every((area) => !query.data?.counts[area]),
    isGlobal: true,
    run: () => marking.mutate(),
  };
  useCommands([readAll]);

  const content = (
    <div className={styles.panel}>
      <Loaded query={query}>{({ counts }) => <Areas counts={counts} readAll={readAll} />}</Loaded>
    </div>
  );
  return (
    <Popover content={content} placement="bottom-end">
      <Button
        variant="minimal"
        icon="notifications"
        title="Notifications"
        aria-label={total > 0 ? `Notifications: ${formatBadge(total)}` : 'Notifications'}
      >
        {total > 0 && (
          <Tag round intent="primary" className={styles.badge}>
            {formatBadge(total)}
          </Tag>
        )}
      </Button>
    </Popover>
  );
}

function Areas({
  counts,
  readAll,
}: Pick<Notifications, 'counts'> & { readAll: Command }): ReactElement {
  const navigate = useNavigate();
  return (
    <Menu aria-label="Notifications">
      {NOTIFICATION_AREAS.map((area) => {
        const { text, icon, route } = AREAS[area];
        const count = counts[area];
        return (
          count !== undefined && (
            <MenuItem
              key={area}
              icon={icon}
              text={text}
              labelElement={<Count count={count} />}
              onClick={() => void navigate(route)}
            />
          )
        );
      })}
      <MenuDivider />
      <MenuItem
        icon={readAll.icon}
        text={readAll.title}
        htmlTitle="Alerts stay new until someone acknowledges them"
        disabled={readAll.isDisabled}
        shouldDismissPopover={false}
        onClick={readAll.run}
      />
    </Menu>
  );
}

function Count({ count }: { count: number }): ReactElement {
  return (
    <Tag round minimal intent={count > 0 ? 'primary' : 'none'}>
      {formatCount(count)}
    </Tag>
  );
}
