import { titleOf, type Signal } from '#shared/api/signals.ts';
import { SUPPLIER_RULES } from '#shared/api/suppliers.ts';
import { allOf } from '#shared/filter/write-filter.ts';
import { hostNameOf, isWithinDomain } from '#shared/host-name.ts';
import { signalFeed } from '../feeds.ts';
import { mayNameFilter, namingFinder, type Naming } from '../namings.ts';
import { entitiesOf, passageOf, postContent, proseOf } from '../posts.ts';
import type { Finding } from '../rule.ts';
import { victimIdentifier, type KnownSupplier } from '../suppliers/identify-victim.ts';
import { aboutSupplier, defineSupplierRule } from '../suppliers/supplier-rule.ts';
import { CATCH_ALL } from '../watch/built-in-rules.ts';
import { quoteWords, scenesIn } from '../watch/read-scene.ts';

const PROSE = 'category:(news OR forum OR chat OR post OR ransomware)';

/** What a headline says next of a company that is the victim, and not the one who reports. */
const AFTER_VICTIM =
  /^[^:]{0,30}\b(?:(?:hit by|suffers|confirms|discloses|reports|investigates)\b.{0,40}\b(?:breach|ransomware|cyber-? ?attack|hack|data theft)|data breach|breached|hacked)\b/i;
const BEFORE_VICTIM = /\b(?:breach|ransomware attack|cyber-? ?attack|hack) (?:at|on|of|hits) $/i;

type Named = Naming<KnownSupplier>;

/** What makes a mention worth an alert. */
type Alarm = Pick<Finding['content'], 'subcategory' | 'priority'> & {
  reason: string;
  passage: string;
};

/** An article, a post or a claim on someone else that names a supplier. */
export const supplierMention = defineSupplierRule({
  id: SUPPLIER_RULES.mentions,
  feedFor: (suppliers) => signalFeed(allOf(PROSE, mayNameFilter(suppliers))),
  prepare(suppliers) {
    const find = namingFinder(suppliers);
    const identify = victimIdentifier(suppliers);
    return (signal) => {
      const text = proseOf(signal);
      const victims = signal.category === 'ransomware' ? identify(signal) : [];
      const namings = find(text).filter(
        ({ owner }) =>
          !isPublisher(owner, signal) && !victims.some(({ supplier }) => supplier === owner),
      );
      return [...Map.groupBy(namings, ({ owner }) => owner).values()].flatMap((each) =>
        findingsOf(signal, text, each),
      );
    };
  },
});

function isPublisher({ domains }: KnownSupplier, { link, category }: Signal): boolean {
  const host = category === 'news' && link && hostNameOf(link);
  return domains.some((domain) => host && isWithinDomain(host, domain));
}

function findingsOf(signal: Signal, text: string, namings: Named[]): Finding[] {
  const [naming] = namings;
  if (!naming) return [];
  const sure = namings.filter(({ isAmbiguous }) => !isAmbiguous);
  const alarm =
    signal.category === 'news' ? headlineAlarm(signal, text, sure) : postAlarm(signal, text, sure);
  const content = {
    ...postContent(signal, alarm?.passage ?? passageOf(text, [naming])),
    name: `${naming.owner.name} mentioned: ${titleOf(signal)}`,
    category: null,
    subcategory: alarm?.subcategory ?? null,
    priority: alarm?.priority ?? 'low',
    reasons: alarm ? [reasonOf(naming), alarm.reason] : [reasonOf(naming)],
  };
  const finding = { key: signal.id, isQuiet: !alarm, content, entityIds: entitiesOf(signal) };
  return [aboutSupplier(naming.owner, finding)];
}

function reasonOf({ by, value, isAmbiguous }: Named): string {
  if (by === 'domain') return `The text has the supplier's domain ${value}.`;
  const doubt = isAmbiguous ? ', but that is a short or common name. It may be a namesake' : '';
  return `The text has the supplier's name "${value}"${doubt}.`;
}

function headlineAlarm({ title }: Signal, text: string, namings: Named[]): Alarm | undefined {
  const headline = text.slice(0, title.length);
  const victim = namings.find(
    ({ start, end }) =>
      end <= headline.length &&
      (AFTER_VICTIM.test(headline.slice(end)) || BEFORE_VICTIM.test(headline.slice(0, start))),
  );
  return (
    victim && {
      subcategory: 'Confidential Information Leak',
      priority: 'low',
      reason: 'The headline tells of an attack on it.',
      passage: passageOf(text, [victim]),
    }
  );
}

function postAlarm({ category }: Signal, text: string, namings: Named[]): Alarm | undefined {
  if (category !== 'forum' && category !== 'chat') return undefined;
  const [scene] = scenesIn(text, namings);
  if (!scene || scene.rule === CATCH_ALL) return undefined;
  return {
    subcategory: scene.rule.subcategory,
    priority: scene.rule.priority === 'high' ? 'medium' : 'low',
    reason: `It stands near ${quoteWords(text, scene)}.`,
    passage: passageOf(text, [scene.naming, ...scene.words]),
  };
}
