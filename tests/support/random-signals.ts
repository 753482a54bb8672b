// Seeded signals and filters that share a small vocabulary, so that filters often match.

const WORDS =
  `access Access admin sale selling leak leaked dump VPN vpn-gateway café Cafe утечка утечки 偽サイト
  钓鱼网站 피싱 CVE-2030-0001 203.0.113.9 1.203.0.113.9 2001:db8::7 shop.example pay.shop.example
  billing@shop.example bücher.example hxxps://a[.]example/in 50% a_b`.split(/\s+/);
const TEXT_FIELDS = ['title', 'text', 'author', 'tags', 'thread.title', 'attributes.hostname'];
const KEYWORDS = {
  category: ['forum', 'chat', 'news'],
  collector: ['forum', 'Forum', 'chat', 'rss'],
  language: ['en', 'EN', 'ru', 'Éo'],
  tlp: ['GREEN', 'RED'],
};
const DAYS = ['2025-12-31', '2026-01-01', '2026-03-28', '2026-03-29', '2026-03-31', '2026-04-01'];
const CLOCKS = ['', 'T00:30:00Z', 'T10:00:00.250Z', 'T10:00:00.750Z', 'T23:30:00Z'];
const ZONES = ['UTC', 'Europe/Berlin', 'America/Lima', 'Asia/Kathmandu'];
const SORTS = [
  '',
  'timestamp',
  'author',
  '-title',
  'language,-timestamp',
  '-published_at',
  'undated',
];
const AGGREGATIONS = [
  'tags',
  'collector(limit:2)',
  'language',
  'undated',
  'vulnerabilities',
  'timestamp(by:day)',
  'timestamp(by:hour,limit:5)',
  'published_at(by:month)',
  'timestamp(by:year)',
];

export class RandomSignals {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  line(id: string) {
    return {
      id,
      title: this.#words(3),
      text: this.#maybe(() => this.#words(12)),
      author: this.#maybe(() => this.#words(1)),
      timestamp: this.#time(),
      published_at: this.#maybe(() => this.#time()),
      collector: this.#pick(KEYWORDS.collector),
      category: this.#pick(KEYWORDS.category),
      language: this.#maybe(() => this.#pick(KEYWORDS.language)),
      tlp: this.#maybe(() => this.#pick(KEYWORDS.tlp)),
      tags: this.#maybe(() => [this.#words(1), this.#words(2)]),
      thread: this.#maybe(() => ({ title: this.#words(2) })),
    };
  }

  query() {
    return {
      filter: this.#filter(3),
      sort: this.#pick(SORTS),
      agg: this.#pick(AGGREGATIONS),
      tz: this.#pick(ZONES),
    };
  }

  #filter(depth: number): string {
    if (depth === 0) return this.#test();
    const part = () => this.#filter(this.#below(depth));
    return this.#pick([
      () => `(${part()} AND ${part()})`,
      () => `(${part()} OR ${part()} OR ${part()})`,
      () => `NOT ${part()}`,
      part,
    ])();
  }

  #test() {
    const [keyword, values] = this.#pick(Object.entries(KEYWORDS));
    const date = this.#pick(['@timestamp', 'published_at']);
    return this.#pick([
      () => this.#term(),
      () => `${this.#pick(TEXT_FIELDS)}:${this.#term()}`,
      () => `${this.#pick([...TEXT_FIELDS, keyword, date, 'vulnerabilities'])}:*`,
      () => `${keyword}:${this.#pick(values)}`,
      () => `${keyword}:${this.#pick(values)[0]}*`,
      () =>
        `${this.#pick([keyword, 'author'])}:{${this.#pick(['A', 'en', '*'])} TO ${this.#pick(['forum', 'S', '*'])}]`,
      () => `${date}:${this.#pick(DAYS).slice(0, this.#pick([4, 7, 10]))}`,
      () =>
        `${date}:${this.#pick(['[', '{'])}${this.#time()} TO ${this.#pick([...DAYS, '*'])}${this.#pick([']', '}'])}`,
      () => `vulnerabilities.name:CVE-2030-0001`,
      () => `(${this.#term()} AND ${keyword}:(${this.#choices(values)}))`,
    ])();
  }

  #term() {
    const phrase = this.#words(2);
    const start = Array.from(this.#pick(WORDS).replace(/\W*[:[].*/, ''))
      .slice(0, 1 + this.#below(4))
      .join('');
    return this.#pick([`"${phrase}"`, `"${this.#words(1)}"`, `${start}*`, `access-${start}*`]);
  }

  /** On both sides of the most that the text index takes. */
  #choices(values: string[]) {
    const absent = Array.from({ length: this.#pick([0, 7, 8]) }, (_, at) => `absent${at}`);
    return [this.#pick(values), ...absent].join(' OR ');
  }

  #time() {
    return this.#pick(DAYS) + this.#pick(CLOCKS);
  }

  #words(most: number) {
    return Array.from({ length: 1 + this.#below(most) }, () => this.#pick(WORDS)).join(' ');
  }

  #maybe<Value>(make: () => Value) {
    return this.#below(3) > 0 ? make() : undefined;
  }

  #pick<Item>(items: readonly Item[]) {
    return items[this.#below(items.length)];
  }

  #below(limit: number) {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state % limit;
  }
}
