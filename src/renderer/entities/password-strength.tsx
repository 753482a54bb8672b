import { Icon, Tag } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Muted } from '#renderer/ui/layout.tsx';
import { checkPassword, PASSWORD_HINT, PASSWORD_LENGTH } from '#shared/password-rule.ts';
import { SPECIAL_CHARACTERS, type PasswordChecks } from '#shared/password-rule.ts';
import styles from './credentials.module.css';

const RULES: [keyof PasswordChecks, string][] = [
  ['upper', 'Upper case'],
  ['lower', 'Lower case'],
  ['digit', 'Digit'],
  ['special', 'Special'],
  ['length', `${PASSWORD_LENGTH.least} characters`],
];

export function PasswordStrength({ password }: { password: string }): ReactElement {
  const checks = checkPassword(password);
  const isShort = password !== '' && Array.from(password).length < PASSWORD_LENGTH.short;
  return (
    <div className={styles.strength}>
      <ul aria-label="Password strength">
        {RULES.map(([rule, label]) => (
          <li key={rule} aria-label={`${label}: ${checks[rule] ? 'met' : 'not met'}`}>
            <Tag
              minimal
              intent={checks[rule] ? 'success' : 'none'}
              icon={<Icon icon={checks[rule] ? 'tick' : 'minus'} size={12} />}
            >
              {label}
            </Tag>
          </li>
        ))}
        {isShort && (
          <li>
            <Tag minimal intent="danger">
              Short
            </Tag>
          </li>
        )}
      </ul>
      <Muted>
        {PASSWORD_HINT}: <code>{SPECIAL_CHARACTERS}</code>
      </Muted>
    </div>
  );
}
