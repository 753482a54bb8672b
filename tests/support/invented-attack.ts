import { attackObject, bundleOf } from './invented-data.ts';

const KILL_CHAINS: Record<string, string> = { 'enterprise-attack': 'mitre-attack' };

/** Writes invented objects in the shape of one ATT&CK domain's bundle. */
export function attackDomain(domain = 'enterprise-attack', modified = '2026-01-01T00:00:00.000Z') {
  const killChain = KILL_CHAINS[domain] ?? `mitre-${domain}`;
  const object = (type: string, id: string, name: string, changes = {}) =>
    attackObject(type, id, name, {
      modified,
      x_mitre_domains: [domain],
      external_references: [{ source_name: killChain, external_id: id }],
      ...changes,
    });
  return {
    object,
    tactic: (id: string, name: string) =>
      object('x-mitre-tactic', id, name, { x_mitre_shortname: shortNameOf(name) }),
    technique: (id: string, name: string, tactics: { name: string }[], changes = {}) =>
      object('attack-pattern', id, name, {
        kill_chain_phases: tactics.map((tactic) => ({
          kill_chain_name: killChain,
          phase_name: shortNameOf(tactic.name),
        })),
        ...changes,
      }),
    /** The tactics are listed backwards, so that only the matrix gives their order. */
    release: (tactics: { id: string }[], ...others: object[]) =>
      bundleOf(
        ...tactics.toReversed(),
        ...others,
        object('x-mitre-matrix', domain, domain, { tactic_refs: tactics.map(({ id }) => id) }),
      ),
  };
}

function shortNameOf(name: string) {
  return name.toLowerCase().replaceAll(' ', '-');
}
