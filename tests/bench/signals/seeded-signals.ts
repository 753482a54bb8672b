// Invented posts, made of real sentences, hosts and leak-site victims, in no order of time.
import { createWriteStream, readFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { gunzipSync } from 'node:zlib';
import { DAY_MS } from '#shared/durations.ts';
import { unique } from '#shared/words.ts';
import {
  HELD_OUT_MONTH,
  phishingHosts,
  popularHosts,
  TUNING_MONTH,
} from '../../support/labelled-hosts.ts';
import { ATTACK, KEV_2026, VICTIMS } from '../../support/real-data.ts';

const SEED = 20_260_101;
const SPAN_MS = 3 * 365 * DAY_MS;
const SOURCES = 40;
const LINES_A_WRITE = 1000;

function realSentences(): string[] {
  const { objects } = JSON.parse(gunzipSync(readFileSync(ATTACK)).toString());
  const { vulnerabilities } = JSON.parse(readFileSync(KEV_2026, 'utf8'));
  const prose: string[] = [
    ...objects.map(({ description = '' }) => description),
    ...vulnerabilities.map((each) => `${each.cveID}: ${each.shortDescription}`),
  ];
  const plain = prose.map((text) =>
    text.replace(/\(Citation: [^)]*\)|<\/?code>/g, '').replace(/\[([^\]]*)\]\([^)]*\)/g, '$1'),
  );
  const sentences = plain.flatMap((text) => text.split(/(?<=\.)\s+(?=[A-Z])|\n+/));
  return unique(sentences.map((each) => each.trim())).filter(
    ({ length }) => length > 40 && length < 400,
  );
}

export class SeededSignals {
  #state = SEED;
  readonly #end = Math.floor(Date.now() / DAY_MS) * DAY_MS;
  readonly #sentences = realSentences();
  readonly #victims = JSON.parse(readFileSync(VICTIMS, 'utf8'));
  readonly #popular = popularHosts();
  readonly #phishing = [...phishingHosts(TUNING_MONTH, HELD_OUT_MONTH).keys()];

  line(number: number) {
    const timestamp = new Date(this.#end - Math.floor(this.#next() * SPAN_MS)).toISOString();
    return { id: number, timestamp, ...this.#content(number) };
  }

  #content(number: number) {
    const share = this.#next();
    if (share < 0.03) return this.#claim();
    if (share < 0.08) return this.#sighting(number);
    const catalog = { source: `Source ${this.#below(SOURCES)}` };
    const author = `user${this.#below(50_000)}`;
    const text = Array.from({ length: 1 + this.#below(3) }, () => this.#pick(this.#sentences)).join(
      ' ',
    );
    if (share < 0.38) {
      return { collector: 'chat', channel: `Channel ${this.#below(500)}`, author, text, catalog };
    }
    const title = this.#pick(this.#sentences).split(' ', 8).join(' ');
    const category = share < 0.5 ? 'news' : 'forum';
    return { collector: category, category, title, author, text, catalog };
  }

  #claim() {
    const { victim, group } = this.#pick<{ victim: string; group: string }>(this.#victims);
    const { country, activity } = this.#pick<{ country: string; activity: string }>(this.#victims);
    const catalog = { threatactor: [group], locations: [country], industry_sectors: [activity] };
    return { collector: 'leak-sites', category: 'ransomware', title: victim, catalog };
  }

  /** One in ten is a real phishing host, and a fifth of those imitate one of the 12 brands. */
  #sighting(number: number) {
    const host =
      this.#below(10) === 0
        ? this.#pick(this.#phishing)
        : `n${number}.${this.#pick(this.#popular)}`;
    return { collector: 'hosts', category: 'host', title: host, attributes: { hostname: [host] } };
  }

  #pick<Item>(items: Item[]) {
    return items[this.#below(items.length)];
  }

  #below(limit: number) {
    return Math.floor(this.#next() * limit);
  }

  #next() {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state / 2_147_483_647;
  }
}

export async function writeSeededSignals(file: string, count: number) {
  const signals = new SeededSignals();
  function* pieces() {
    for (let start = 0; start < count; start += LINES_A_WRITE) {
      const length = Math.min(LINES_A_WRITE, count - start);
      yield Array.from({ length }, (_, at) => `${JSON.stringify(signals.line(start + at))}\n`).join(
        '',
      );
    }
  }
  await pipeline(pieces(), createWriteStream(file));
}
