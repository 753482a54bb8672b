import { squash, unique } from '#shared/words.ts';

/** Whether a row is ransomware or a ransomware group, or is described as something else. */
export type RansomwareEvidence = 'is' | 'mentioned' | 'unknown' | 'not';

/** A catalogue row as its own source names it. */
export interface MergeCandidate {
  id: number;
  source: string;
  precedence: number;
  name: string;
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
  const index: NameIndex = { byName: new Map(), byAlias: new Map() };
  for (const ofOneSource of bySourceInOrder(candidates.filter(({ isLive }) => isLive))) {
    const newcomers = namesakes(ofOneSource, mayJoin);
    const matches = unambiguousMatches(newcomers, index);
    for (const newcomer of newcomers) {
      const match = matches.get(newcomer);
      const group = match && mayJoin(newcomer, match) ? match : newcomer;
      if (group === newcomer) groups.push(group);
      else group.push(...newcomer);
      for (const { name, aliases } of newcomer) {
        addTo(index.byName, name, group);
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

/** A match counts only if it is the newcomer's one match, and the group's one match too. */
function unambiguousMatches(newcomers: Group[], index: NameIndex): Map<Group, Group> {
  const possible = (newcomer: Group, groups: Group[]): Group[] =>
    unique(groups).filter((group) => !contradict(group, newcomer));
  const sameName = (newcomer: Group): Group[] =>
    possible(newcomer, groupsIn(index.byName, namesOf(newcomer)));
  // One side's name must take part: two entries that only share an alias are never the same.
  const nameAsAlias = (newcomer: Group): Group[] =>
    possible(newcomer, [
      ...groupsIn(index.byAlias, namesOf(newcomer)),
      ...groupsIn(
        index.byName,
        newcomer.flatMap(({ aliases }) => aliases),
      ),
    ]);

  const matches = oneToOne(newcomers, sameName);
  const taken = new Set(newcomers.flatMap(sameName));
  const withoutNamesake = newcomers.filter(
    (newcomer) => sameName(newcomer).length === 0 && !newcomer.some((each) => each.isAnalysts),
  );
  for (const [newcomer, group] of oneToOne(withoutNamesake, nameAsAlias)) {
    if (!taken.has(group)) matches.set(newcomer, group);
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
  return (
    isNumberedApart ||
    (has(first, 'is') && isSomethingElse(second)) ||
    (has(second, 'is') && isSomethingElse(first))
  );
}

function differInId(one: MergeCandidate, other: MergeCandidate): boolean {
  const ids = unique([one.externalId, other.externalId]);
  return one.source === other.source && ids.length > 1 && !ids.includes(null);
}

function isSomethingElse(group: Group): boolean {
  return has(group, 'not') && !has(group, 'is') && !has(group, 'mentioned');
}

function has(group: Group, evidence: RansomwareEvidence): boolean {
  return group.some(({ ransomware }) => ransomware === evidence);
}

function namesOf(group: Group): string[] {
  return group.map(({ name }) => name);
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
