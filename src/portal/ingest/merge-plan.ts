import { squash, unique } from '#shared/words.ts';

/**
 * Whether a row is ransomware or a ransomware group, or is described as something else. `leak-site`
 * is a group with a distinctive name, and `data-theft` an actor said to steal or sell data.
 */
export type RansomwareEvidence =
  'is' | 'leak-site' | 'mentioned' | 'data-theft' | 'unknown' | 'not';

/** A catalogue row as its own source names it. */
export interface MergeCandidate {
  id: number;
  source: string;
  precedence: number;
  name: string;
  /** Its name without a last word such as "Group" or "Ransomware". */
  shortName: string;
  aliases: string[];
  externalId: string | null;
  isLive: boolean;
  /** Created by an analyst, and described by no publisher. */
  isAnalysts: boolean;
  ransomware: RansomwareEvidence;
}

export interface MergeDecision {
  firstId: number;
  secondId: number;
  isSame: boolean;
}

type Group = MergeCandidate[];
type MayJoin = (first: Group, second: Group) => boolean;

/** The groups so far, by the names and by the aliases of their members. */
interface NameIndex {
  byName: Map<string, Set<Group>>;
  byShortName: Map<string, Set<Group>>;
  byAlias: Map<string, Set<Group>>;
}

/**
 * Groups the rows that are the same thing. It looks only at the candidates as they stand, never at
 * their history, so the result does not depend on the order of imports.
 */
export function planMerges(candidates: MergeCandidate[], decisions: MergeDecision[]): number[][] {
  const keptApart = new Set(decisions.filter(({ isSame }) => !isSame).map(pairOf));
  const mayJoin: MayJoin = (first, second) =>
    first.every((one) =>
      second.every((other) => !keptApart.has(pairOf({ firstId: one.id, secondId: other.id }))),
    );

  const groups = candidates.filter(({ isLive }) => !isLive).map((candidate) => [candidate]);
  const index: NameIndex = { byName: new Map(), byShortName: new Map(), byAlias: new Map() };
  for (const ofOneSource of bySourceInOrder(candidates.filter(({ isLive }) => isLive))) {
    const newcomers = namesakes(ofOneSource, mayJoin);
    const matches = unambiguousMatches(newcomers, index);
    for (const newcomer of newcomers) {
      const match = matches.get(newcomer);
      const group = match && mayJoin(newcomer, match) ? match : newcomer;
      if (group === newcomer) groups.push(group);
      else group.push(...newcomer);
      for (const { name, shortName, aliases } of newcomer) {
        addTo(index.byName, name, group);
        addTo(index.byShortName, shortName, group);
        for (const alias of aliases) addTo(index.byAlias, alias, group);
      }
    }
  }
  const ids = groups.map((group) => group.map(({ id }) => id));
  return decisions.filter(({ isSame }) => isSame).reduce(joinByDecision, ids);
}

/** Analysts' entries come last, so that one can never split what the publishers agree on. */
function bySourceInOrder(candidates: MergeCandidate[]): MergeCandidate[][] {
  const ordered = candidates.toSorted(
    (first, second) =>
      Number(first.isAnalysts) - Number(second.isAnalysts) ||
      second.precedence - first.precedence ||
      Number(first.source > second.source) - Number(first.source < second.source),
  );
  return [...Map.groupBy(ordered, ({ source }) => source).values()];
}

/** A source that lists one name twice means one thing, unless it gives them different ids. */
function namesakes(candidates: MergeCandidate[], mayJoin: MayJoin): Group[] {
  const byName = Map.groupBy(candidates, ({ id, name }) => squash(name) || id);
  return [...byName.values()].flatMap((sameName) => {
    const groups: Group[] = [];
    for (const candidate of sameName) {
      const fits = (group: Group): boolean =>
        mayJoin(group, [candidate]) && !contradict(group, [candidate]);
      const group = candidate.isAnalysts ? undefined : groups.find(fits);
      if (group) group.push(candidate);
      else groups.push([candidate]);
    }
    return groups;
  });
}

/** The ways to match, strongest first. Two entries that only share an alias are never the same. */
const MATCHERS: ((member: MergeCandidate, index: NameIndex) => Group[])[] = [
  ({ name }, { byName }) => groupsIn(byName, [name]),
  ({ shortName }, { byShortName }) => groupsIn(byShortName, [shortName]),
  ({ name, aliases }, { byName, byAlias }) => [
    ...groupsIn(byAlias, [name]),
    ...groupsIn(byName, aliases),
  ],
];

/** A match counts only if it is the newcomer's one match, and the group's one match too. */
function unambiguousMatches(newcomers: Group[], index: NameIndex): Map<Group, Group> {
  const matches = new Map<Group, Group>();
  const taken = new Set<Group>();
  let waiting = newcomers;
  for (const matcher of MATCHERS) {
    const groupsFor = (newcomer: Group): Group[] =>
      unique(newcomer.flatMap((member) => matcher(member, index))).filter(
        (group) => !contradict(group, newcomer),
      );
    for (const [newcomer, group] of oneToOne(waiting, groupsFor)) {
      if (!taken.has(group)) matches.set(newcomer, group);
    }
    for (const group of waiting.flatMap(groupsFor)) taken.add(group);
    // An analyst's entry would rename the one that it joined, so only the same name will do.
    waiting = waiting.filter((each) => groupsFor(each).length === 0 && !each[0]?.isAnalysts);
  }
  return matches;
}

function oneToOne(newcomers: Group[], groupsFor: (newcomer: Group) => Group[]): Map<Group, Group> {
  const claims = newcomers.flatMap((newcomer) => {
    const groups = groupsFor(newcomer);
    return groups.map((group) => ({ newcomer, group, isOnly: groups.length === 1 }));
  });
  const matches = new Map<Group, Group>();
  for (const [group, [claim, ...rivals]] of Map.groupBy(claims, (each) => each.group)) {
    if (claim?.isOnly && rivals.length === 0) matches.set(claim.newcomer, group);
  }
  return matches;
}

/**
 * Ransomware takes everyday words for names, so it often has a namesake: Chaos is also a Linux
 * backdoor, and Karma also a state's wiper crew.
 */
function contradict(first: Group, second: Group): boolean {
  const isNumberedApart = first.some((one) => second.some((other) => differInId(one, other)));
  return isNumberedApart || rulesOut(first, second) || rulesOut(second, first);
}

function rulesOut(group: Group, other: Group): boolean {
  if (has(other, 'is', 'leak-site', 'mentioned')) return false;
  if (has(group, 'is')) return has(other, 'not', 'data-theft');
  // Not every leak site encrypts, but its keeper deals in data. Defacers of its name are others.
  const isOnlyLeakSite = has(group, 'leak-site') && !has(group, 'mentioned', 'data-theft');
  return isOnlyLeakSite && has(other, 'not') && !has(other, 'data-theft');
}

function differInId(one: MergeCandidate, other: MergeCandidate): boolean {
  const ids = unique([one.externalId, other.externalId]);
  return one.source === other.source && ids.length > 1 && !ids.includes(null);
}

function has(group: Group, ...evidence: RansomwareEvidence[]): boolean {
  return group.some(({ ransomware }) => evidence.includes(ransomware));
}

function addTo(groupsByName: Map<string, Set<Group>>, name: string, group: Group): void {
  const key = squash(name);
  if (key) groupsByName.set(key, (groupsByName.get(key) ?? new Set<Group>()).add(group));
}

function groupsIn(groupsByName: Map<string, Set<Group>>, names: string[]): Group[] {
  return names.flatMap((name) => [...(groupsByName.get(squash(name)) ?? [])]);
}

function joinByDecision(groups: number[][], { firstId, secondId }: MergeDecision): number[][] {
  const isInvolved = (group: number[]): boolean =>
    group.includes(firstId) || group.includes(secondId);
  const joined = groups.filter(isInvolved).flat();
  return joined.length > 0 ? [...groups.filter((group) => !isInvolved(group)), joined] : groups;
}

function pairOf({ firstId, secondId }: Omit<MergeDecision, 'isSame'>): string {
  return `${Math.min(firstId, secondId)}-${Math.max(firstId, secondId)}`;
}
