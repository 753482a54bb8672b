const ID = /^([a-z-]+)--[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;
const COMPARISON = /^\[[a-z][a-z\d-]+:\w+(?:\.(?:\w+|'[\w-]+'))* [=A-Z]+ '(?:[^'\\]|\\['\\])*'\]$/;

/** The properties that STIX 2.1 requires of each type that we write, besides the common ones. */
const REQUIRED: Record<string, string[]> = {
  'attack-pattern': ['name'],
  'extension-definition': ['created_by_ref', 'name', 'schema', 'version', 'extension_types'],
  identity: ['name'],
  indicator: ['pattern', 'pattern_type', 'valid_from'],
  'intrusion-set': ['name'],
  location: [],
  malware: ['name', 'is_family'],
  'marking-definition': ['extensions'],
  note: ['content', 'object_refs'],
  report: ['name', 'published', 'object_refs'],
  vulnerability: ['name'],
};

/** Where a bundle breaks the standard's rules on ids, times, properties, references and patterns. */
export function stixFaults(text: string) {
  const faults: string[] = [];
  const { objects } = JSON.parse(text, (name, value) => {
    if (value === null || (Array.isArray(value) && value.length === 0))
      faults.push(`blank ${name}`);
    return value;
  });
  const ids = new Set(objects.map(({ id }) => id));
  for (const object of objects) {
    const { type, id, created, modified = created } = object;
    const references = [object.created_by_ref, object.object_refs, object.object_marking_refs];
    const rules = {
      id: ID.exec(id)?.[1] === type,
      version: object.spec_version === '2.1',
      times: TIME.test(created) && TIME.test(modified) && modified >= created,
      properties: REQUIRED[type]?.every((name) => name in object),
      references: references.flat().every((reference) => !reference || ids.has(reference)),
      pattern: object.pattern_type !== 'stix' || COMPARISON.test(object.pattern),
      place: type !== 'location' || 'country' in object || 'region' in object,
    };
    for (const [rule, isKept] of Object.entries(rules)) if (!isKept) faults.push(`${id}: ${rule}`);
  }
  return faults;
}
