import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { changeClient } from '#renderer/api/administration.ts';
import { Confirmation } from '#renderer/ui/confirmation.tsx';
import { CopyField } from '#renderer/ui/copy-field.tsx';
import { Fact, Facts, Row, Section } from '#renderer/ui/layout.tsx';
import type { ListedClient } from '#shared/api/administration.ts';
import styles from '../administration.module.css';
import { SamlDialog } from './saml-dialog.tsx';

export function ClientSaml({ client }: { client: ListedClient }): ReactElement {
  const { saml, service_provider: provider } = client;
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const close = (): void => setDialog(undefined);
  const turnOff = (): Promise<unknown> => changeClient(client.id, { saml: null });
  return (
    <>
      {saml ? (
        <Facts>
          <Fact label="Identity provider">{saml.issuer}</Fact>
          <Fact label="Sign-in URL">{saml.entry_point}</Fact>
        </Facts>
      ) : (
        'SAML is off, so its users log in with passwords.'
      )}
      <div className={styles.spaced}>
        <Row>
          <Button text={saml ? 'Change…' : 'Set up SAML…'} onClick={() => setDialog('edit')} />
          {saml && <Button text="Turn off…" onClick={() => setDialog('remove')} />}
        </Row>
      </div>
      {provider && (
        <Section title="Give the identity provider">
          <CopyField
            label="Entity ID"
            value={provider.entity_id}
            hint="Also called the audience. The metadata is at this address"
          />
          <CopyField
            label="Reply URL"
            value={provider.acs_url}
            hint="Also called the assertion consumer service"
          />
        </Section>
      )}
      {dialog === 'edit' && <SamlDialog client={client} onClose={close} />}
      {dialog === 'remove' && (
        <Confirmation verb="Turn off" act={turnOff} onClose={close}>
          Turn off single sign-on for <b>{client.name}</b>? The provider's details are deleted, and
          users who never had a password will need a reset link.
        </Confirmation>
      )}
    </>
  );
}
