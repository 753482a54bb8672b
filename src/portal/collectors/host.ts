export interface Outgoing {
  headers: Record<string, string>;
  signal: AbortSignal;
}

/** What a portal needs from whoever hosts it, in order to collect. Without one it never does. */
export interface CollectorHost {
  /** Sends one GET. A redirect is a reply like any other, and is not followed. */
  fetch(url: string, outgoing: Outgoing): Promise<Response>;
  /** Waits between tries and pages. It rejects when the signal is aborted. */
  pause(milliseconds: number, signal: AbortSignal): Promise<void>;
  /** False in a command, which runs only what it is told to. */
  isScheduled: boolean;
  /** `WATCHFLOOR_MIRROR`: the server that stands in for every outside host, or `none`. */
  mirror?: string;
  /** Why the machine's policy lets no collector run. What was turned on is kept for later. */
  refusal?: string;
  /** On a team portal, the one folder within which a folder may be watched, if there is one. */
  confinement?: { root: string | undefined };
}
