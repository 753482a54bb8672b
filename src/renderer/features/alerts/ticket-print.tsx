import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { alertQuery } from '#renderer/api/alerts.ts';
import { askDesktop } from '#renderer/api/desktop.ts';
import { markingOf } from '#renderer/ui/tags.tsx';
import { useWindowTitle } from '#renderer/ui/window-title.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { TicketBody, TicketHeading } from './ticket-body.tsx';
import styles from './ticket.module.css';

/** What the hidden print window shows. It tells the main process when it is ready to be printed. */
export function TicketPrint(): ReactElement | undefined {
  const { issue = '' } = useParams();
  const { data: alert, error } = useQuery(alertQuery(issue));
  useWindowTitle(`Alert #${issue}`);
  useEffect(() => {
    if (error) void askDesktop('print:finished', { error: error.message });
    else if (alert) void reportReady(alert);
  }, [alert, error]);

  return (
    alert && (
      <article className={styles.print}>
        <TicketHeading alert={alert} />
        <TicketBody alert={alert} />
      </article>
    )
  );
}

async function reportReady({ id, tlp }: Alert): Promise<void> {
  await document.fonts.ready;
  await askDesktop('print:finished', { title: `Alert #${id}`, marking: markingOf(tlp) });
}
