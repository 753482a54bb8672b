import type { ReactNode } from 'react';

/** What each way of signing in is given after the precheck. */
export interface LoginStep {
  username: string;
  rememberMe: boolean;
  /** The "Remember me" box. */
  remember: ReactNode;
  onBack: () => void;
}
