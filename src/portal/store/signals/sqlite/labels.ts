// A label is a token in the text index that stands for one of a signal's entities or keywords. With
// it, a search for a word and an actor skips the word's other matches instead of testing each.
import type { SignalCondition } from '../../query/condition.ts';
import type { StoredSignal } from '../signal-store.ts';
import { foldAscii } from '../signal-versions.ts';

/** Adding to these needs a migration that indexes the stored signals again. */
const KEYWORDS = ['category', 'collector'] as const;
/** The index compares all of a part's choices at each step, so past these the roll-up is quicker. */
const MOST_CHOICES = 8;

export function labelsOf({ fields, entities }: StoredSignal): string[] {
  const ofEntities = Object.entries(entities).flatMap(([collection, ids]) =>
    ids.map((id) => label(collection, id)),
  );
  return [...KEYWORDS.map((name) => keywordLabel(name, fields[name])), ...ofEntities];
}

/** A query of the text index for just the signals that meet a condition, if a few labels tell. */
export function labelMatchOf(condition: SignalCondition): string | undefined {
  const choices = choicesOf(condition);
  if (!choices || choices.length === 0 || choices.length > MOST_CHOICES) return undefined;
  return `(${choices.map((choice) => `"${choice}"`).join(' OR ')})`;
}

/** The labels of which a signal needs one. */
function choicesOf(condition: SignalCondition): string[] | undefined {
  switch (condition.kind) {
    case 'link':
      return condition.test.ids.map((id) => label(condition.test.collection, id));
    case 'field': {
      const { test } = condition;
      if (test.kind !== 'equals') return undefined;
      const name = KEYWORDS.find((keyword) => keyword === test.field.name);
      return name && [keywordLabel(name, String(test.value))];
    }
    case 'or': {
      const parts = condition.of.map(choicesOf);
      return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
    }
    default:
      return undefined;
  }
}

/** In hexadecimal, because a keyword may hold what the index would split it at. */
export function keywordLabel(name: (typeof KEYWORDS)[number], value: string): string {
  return label(name, Buffer.from(foldAscii(value)).toString('hex'));
}

/** No word or indicator starts with `@`, so no search can name a label. */
function label(name: string, value: string | number): string {
  return `@${name}:${value}`;
}
