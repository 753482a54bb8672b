import type { Signal } from '#shared/api/signals.ts';
import { allOf } from '#shared/filter/write-filter.ts';
import { squash } from '#shared/words.ts';
import { signalFeed } from '../feeds.ts';
import { mayNameFilter, namingFinder, type Known, type Naming } from '../namings.ts';
import { passageOf, proseOf } from '../posts.ts';
import type { Finding, Rule } from '../rule.ts';
import { BUILT_IN_RULES, CATCH_ALL, organisationIn, POSTS } from './built-in-rules.ts';
import type { BuiltInRule } from './built-in-rules.ts';
import { DailyCap, type Capped } from './daily-cap.ts';
import { quoteWords, scenesIn } from './read-scene.ts';
import { watchFinding } from './watch-findings.ts';

const RULE = 'keyword-watch';

type FindNamings = (text: string) => Naming<Known>[];

interface Match {
  rule: BuiltInRule;
  finding: Finding;
}

export function asCapped(rule: BuiltInRule): Capped {
  return { ...rule, rule: RULE, isBuiltIn: true };
}

/** All the built-in watch rules run as one, so that a post gets one alert: the most specific. */
export function keywordRule(muted: string[]): Rule {
  return {
    id: RULE,
    basisIn: (profile) => [organisationIn(profile), muted],
    async *scan(stores, { profile }, start) {
      const us = organisationIn(profile);
      if (us.names.length === 0) return;
      const find = namingFinder([us]);
      const feed = signalFeed(allOf(POSTS, mayNameFilter([us])));
      const caps = new Map<BuiltInRule, DailyCap>();

      const withinCap = ({ rule, finding }: Match): Finding[] => {
        const cap = caps.get(rule) ?? new DailyCap(stores, asCapped(rule));
        caps.set(rule, cap);
        if (cap.admits(finding, profile.alerts_since)) return [finding];
        return [{ ...finding, isQuiet: true }, ...cap.notice()];
      };
      for (let page = await feed(stores, start); page; page = await feed(stores, page.sequence)) {
        const matches = page.subjects.flatMap(
          (signal) => matchesIn(signal, find).find(({ rule }) => !muted.includes(rule.id)) ?? [],
        );
        yield { findings: matches.flatMap(withinCap), sequence: page.sequence };
      }
    },
  };
}

function matchesIn(signal: Signal, find: FindNamings): Match[] {
  const text = proseOf(signal);
  const inWords = scenesIn(text, find(text))
    .filter(({ rule, naming }) => rule !== CATCH_ALL || !naming.isAmbiguous)
    .map((scene) => {
      const { rule, naming, words } = scene;
      const reason = `The post has ${yours(naming)} near ${quoteWords(text, scene)}.`;
      const passage = passageOf(text, [naming, ...words]);
      return { rule, finding: watchFinding(rule, signal, { passage, reason }) };
    });
  return [...inWords, ...BUILT_IN_RULES.flatMap((rule) => bylineMatch(rule, signal, find))];
}

/** A channel or an account has one alert, however often it posts. */
function bylineMatch(rule: BuiltInRule, signal: Signal, find: FindNamings): Match[] {
  const isAuthor = rule.byline === 'author';
  const byline = rule.byline && (isAuthor ? signal.author : signal.channel?.title);
  // A channel signs its posts with its own title.
  if (!byline || (isAuthor && byline === signal.channel?.title)) return [];
  const naming = find(byline).find(({ isAmbiguous }) => !isAmbiguous);
  if (!naming) return [];

  const reason = `The ${isAuthor ? 'account' : 'channel'} "${byline}" bears ${yours(naming)}.`;
  const finding = watchFinding(rule, signal, { passage: passageOf(proseOf(signal), []), reason });
  const content = { ...finding.content, name: `${rule.name}: ${byline}` };
  return [{ rule, finding: { ...finding, key: `${rule.id}/${squash(byline)}`, content } }];
}

function yours({ by, value }: Naming<Known>): string {
  return by === 'domain' ? `your domain ${value}` : `your name "${value}"`;
}
