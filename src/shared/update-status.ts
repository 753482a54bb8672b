export type UpdateStatus =
  | { state: 'off'; reason: string }
  | { state: 'unchecked' | 'checking' | 'current' }
  | { state: 'downloading'; version: string; percent: number }
  | { state: 'ready'; version: string }
  | { state: 'failed'; problem: string };

const WORDS = {
  unchecked: 'Watchfloor has not looked for an update yet.',
  checking: 'Looking for an update…',
  current: 'Watchfloor is up to date.',
};

export function describeUpdate(status: UpdateStatus): string {
  switch (status.state) {
    case 'off':
      return status.reason;
    case 'failed':
      return status.problem;
    case 'downloading':
      return `Downloading version ${status.version}: ${status.percent}%`;
    case 'ready':
      return `Version ${status.version} is ready. It is installed when you choose to restart.`;
    default:
      return WORDS[status.state];
  }
}
