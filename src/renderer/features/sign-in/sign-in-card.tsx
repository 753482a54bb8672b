import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { workspacesQuery } from '#renderer/api/workspaces.ts';
import { useWindowTitle } from '#renderer/ui/window-title.ts';
import styles from './sign-in.module.css';

interface Props {
  title: string;
  isWide?: boolean;
  children: ReactNode;
}

/** A window has no address bar, so the card says where a password is about to go. */
export function SignInCard({ title, isWide, children }: Props): ReactElement {
  useWindowTitle(title);
  const workspace = useQuery(workspacesQuery).data?.current;
  return (
    <section className={isWide ? `${styles.card} ${styles.wide}` : styles.card}>
      <h1>{title}</h1>
      <div className={styles.host}>{workspace?.kind === 'team' && workspace.address}</div>
      {children}
    </section>
  );
}

export function BackToLogin(): ReactElement {
  return (
    <div className={styles.aside}>
      <Link to="/login">Back to login</Link>
    </div>
  );
}
