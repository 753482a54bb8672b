import type { Priority } from '#shared/priority.ts';

export interface Risk {
  /** From 0 to 10. */
  risk: number | null | undefined;
  priority: Priority | 'Unknown' | null | undefined;
}

export interface RiskReading {
  risk: number;
  priority: Priority;
  /** Degrees from the dial's left end, up to 180. */
  angle: number;
}

/** What the gauge shows, or nothing if the risk is unknown. */
export function readRisk({ risk, priority }: Risk): RiskReading | undefined {
  if (!risk || !priority || priority === 'Unknown') return undefined;
  return { risk, priority, angle: (90 * Math.floor(10 * risk)) / 50 };
}
