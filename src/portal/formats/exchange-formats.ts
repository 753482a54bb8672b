import { mispFeedHashes, mispFeedManifest } from './exchange/misp-feed.ts';
import { mispEvents } from './exchange/misp.ts';
import { stix } from './exchange/stix.ts';
import type { Format } from './format.ts';

export const EXCHANGE_FORMATS: Format[] = [stix, mispEvents, mispFeedManifest, mispFeedHashes];
