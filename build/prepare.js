// npm runs this after `npm install` in a checkout, and before it packs one.
import { ensureBundle } from './setup/bundle.js';

await ensureBundle();
