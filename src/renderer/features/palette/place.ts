import type { IconName } from '@blueprintjs/core';

/** Somewhere that the palette can go: a page, an entity or a ticket. */
export interface Place {
  route: string;
  title: string;
  icon: IconName;
  hint: string;
}
