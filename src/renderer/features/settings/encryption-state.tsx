import { Callout } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { desktopQuery } from '#renderer/api/desktop.ts';
import { Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';

const ENCRYPTED = {
  keychain: "This workspace is encrypted, with a key in this computer's keychain.",
  environment: 'This workspace is encrypted, with the key in WATCHFLOOR_DB_KEY.',
};

const NOT_ENCRYPTED =
  'Not encrypted. This workspace was made with no keychain at hand, or by the command line without WATCHFLOOR_DB_KEY.';
const NOT_KEPT =
  'This computer has no keychain, so nothing secret is written to it. Your sign-in, the offline copy and unsent changes last until you quit.';

export function EncryptionState(): ReactElement {
  return (
    <Section title="Encryption">
      <Loaded query={useQuery(desktopQuery)}>
        {({ keySource, workspace }) =>
          keySource === 'none' ? (
            <Callout compact intent="warning" icon="unlock">
              {workspace === 'team' ? NOT_KEPT : NOT_ENCRYPTED}
            </Callout>
          ) : (
            keySource && <p>{ENCRYPTED[keySource]}</p>
          )
        }
      </Loaded>
    </Section>
  );
}
