// A report may quote a victim's login. A sample's own passwords are intelligence, and stay.
import { propertyOf, textOf } from '#shared/properties.ts';
import { MASK } from '../reading/password-masks.ts';

const MISP_ACCOUNTS = new Set(['credential', 'user-account']);

export function maskStixAccount(object: unknown): unknown {
  const hasPassword = textOf(object, 'type') === 'user-account' && textOf(object, 'credential');
  return hasPassword ? Object.assign({}, object, { credential: MASK }) : object;
}

export function maskMispAccounts(event: unknown): unknown {
  return withEach(event, 'Object', (object) =>
    MISP_ACCOUNTS.has(textOf(object, 'name') ?? '')
      ? withEach(object, 'Attribute', maskMispPassword)
      : object,
  );
}

/** Some exports repeat an attribute's value as `value1`. */
function maskMispPassword(attribute: unknown): unknown {
  const isPassword = textOf(attribute, 'object_relation') === 'password';
  return isPassword ? Object.assign({}, attribute, { value: MASK, value1: undefined }) : attribute;
}

function withEach(parent: unknown, key: string, change: (item: unknown) => unknown): unknown {
  const items = propertyOf(parent, key);
  return Array.isArray(items) ? Object.assign({}, parent, { [key]: items.map(change) }) : parent;
}
