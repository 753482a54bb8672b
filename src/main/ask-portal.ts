/** Asks the workspace's portal. The path follows `/api`. */
export type AskPortal = (path: string, init?: RequestInit) => Promise<unknown>;
