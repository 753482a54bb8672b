const DATES = { created: '2026-03-01T10:00:00.000Z', modified: '2026-03-02T10:00:00.000Z' };

export const OLD_WHITE = 'marking-definition--613f2e26-407d-48c7-9eca-b8e91df99dc9';
export const AMBER_STRICT = 'marking-definition--939a9414-2ddd-4d32-a0cd-375ea402b003';

export function stixObject(type: string, number: number, properties: object = {}) {
  const id = `${type}--00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;
  return { type, spec_version: '2.1', id, ...DATES, ...properties };
}

export function stixBundle(...objects: object[]) {
  return { type: 'bundle', id: 'bundle--00000000-0000-4000-8000-000000000000', objects };
}

/** CLEAR under the old WHITE id, AMBER+STRICT, and unmarked. */
export function threeMarkings() {
  const partner = stixObject('identity', 1, { name: 'Harbour CERT' });
  const markings = { open: [OLD_WHITE], strict: [AMBER_STRICT], unmarked: undefined };
  const indicators = Object.entries(markings).map(([host, marking], index) =>
    stixObject('indicator', index, {
      created_by_ref: partner.id,
      pattern: `[domain-name:value = '${host}.example']`,
      object_marking_refs: marking,
    }),
  );
  return stixBundle(partner, ...indicators);
}

export function mispEvent(number: number, properties: object = {}) {
  const uuid = `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;
  const dates = { date: '2026-03-01', timestamp: '1772445600' };
  return { uuid, info: `Event ${number}`, Orgc: { name: 'Harbour CERT' }, ...dates, ...properties };
}
