import { squash } from '#shared/words.ts';

/** A catalogue row as its own source names it. */
export interface MergeCandidate {
  id: number;
  source: string;
  precedence: number;
  name: string;
  aliases: string[];
  isLive: boolean;
}

export interface MergeDecision {
  firstId: number;
  secondId: number;
  isSame: boolean;
}

type Group = MergeCandidate[];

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
  const mayJoin = (candidate: MergeCandidate, group: Group): boolean =>
    !group.some(({ id }) => keptApart.has(pairOf({ firstId: id, secondId: candidate.id })));

  const groups: Group[] = [];
  for (const ofOneSource of bySourceInOrder(candidates)) {
    const matches = unambiguousMatches(ofOneSource, indexNames(groups));
    for (const candidate of ofOneSource) {
      const group = matches.get(candidate);
      if (group && mayJoin(candidate, group)) group.push(candidate);
      else groups.push([candidate]);
    }
  }
  const ids = groups.map((group) => group.map(({ id }) => id));
  return decisions.filter(({ isSame }) => isSame).reduce(joinByDecision, ids);
}

function bySourceInOrder(candidates: MergeCandidate[]): MergeCandidate[][] {
  const ordered = candidates.toSorted(
    (first, second) =>
      second.precedence - first.precedence || first.source.localeCompare(second.source),
  );
  return [...Map.groupBy(ordered, ({ source }) => source).values()];
}

/** A match counts only if it is the candidate's one match, and the group's one match too. */
function unambiguousMatches(
  candidates: MergeCandidate[],
  index: NameIndex,
): Map<MergeCandidate, Group> {
  const live = candidates.filter(({ isLive }) => isLive);
  const sameName = (candidate: MergeCandidate): Group[] => groupsIn(index.byName, [candidate.name]);
  // One side's name must take part: two entries that only share an alias are never the same.
  const nameAsAlias = (candidate: MergeCandidate): Group[] => [
    ...new Set([
      ...groupsIn(index.byAlias, [candidate.name]),
      ...groupsIn(index.byName, candidate.aliases),
    ]),
  ];

  const matches = oneToOne(live, sameName);
  const taken = new Set(live.flatMap(sameName));
  const withoutNamesake = live.filter((candidate) => sameName(candidate).length === 0);
  for (const [candidate, group] of oneToOne(withoutNamesake, nameAsAlias)) {
    if (!taken.has(group)) matches.set(candidate, group);
  }
  return matches;
}

function oneToOne(
  candidates: MergeCandidate[],
  groupsFor: (candidate: MergeCandidate) => Group[],
): Map<MergeCandidate, Group> {
  const claims = candidates.flatMap((candidate) => {
    const groups = groupsFor(candidate);
    return groups.map((group) => ({ candidate, group, isOnly: groups.length === 1 }));
  });
  const matches = new Map<MergeCandidate, Group>();
  for (const [group, [claim, ...rivals]] of Map.groupBy(claims, (each) => each.group)) {
    if (claim?.isOnly && rivals.length === 0) matches.set(claim.candidate, group);
  }
  return matches;
}

function indexNames(groups: Group[]): NameIndex {
  const index: NameIndex = { byName: new Map(), byAlias: new Map() };
  for (const group of groups) {
    for (const { name, aliases } of group.filter(({ isLive }) => isLive)) {
      addTo(index.byName, name, group);
      for (const alias of aliases) addTo(index.byAlias, alias, group);
    }
  }
  return index;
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
