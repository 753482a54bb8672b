import { atomFeed, rdfFeed, rssFeed } from './feeds/feeds.ts';
import type { Format } from './format.ts';
import { signalLines } from './signal-lines/signal-lines.ts';

export const SIGNAL_FORMATS: Format[] = [rssFeed, atomFeed, rdfFeed, signalLines];
