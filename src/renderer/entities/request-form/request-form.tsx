import { Button, Callout } from '@blueprintjs/core';
import { useRef, useState, type DragEvent, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useAccount } from '#renderer/api/account.ts';
import { useKeptDraft, type KeptDraft } from '#renderer/api/drafts.ts';
import { Confirmation } from '#renderer/ui/confirmation.tsx';
import { Muted } from '#renderer/ui/layout.tsx';
import { Loading } from '#renderer/ui/load-states.tsx';
import type { RequestTicket } from '#shared/api/requests.ts';
import { draftKeyOf, requestDraftSchema } from '#shared/request-draft.ts';
import type { RequestDraft, RequestPreset } from '#shared/request-draft.ts';
import { DeliveryNote } from './delivery-note.tsx';
import { RequestFields } from './request-fields.tsx';
import styles from './request-form.module.css';
import { useRequestForm, type RequestFormState } from './use-request-form.ts';

const DRAFT_TEXTS: Record<RequestFormState['draftState'], string> = {
  empty: '',
  restored: 'Draft restored',
  uploading: 'Saving files…',
  keeping: 'Saved as you type',
  failed: 'The draft could not be saved. Keep this form open.',
};

interface Props {
  preset: RequestPreset;
  onSent: (request: RequestTicket) => void;
}

/** It has no frame of its own, so that a dialog or a drawer can hold it. */
export function RequestForm(props: Props): ReactElement {
  const key = draftKeyOf(props.preset);
  const kept = useKeptDraft(key, requestDraftSchema);
  return kept === undefined ? <Loading /> : <Form key={key} kept={kept} {...props} />;
}

function Form({
  preset,
  kept,
  onSent,
}: Props & { kept: KeptDraft<RequestDraft> | null }): ReactElement {
  const form = useRequestForm(preset, kept, onSent);
  const element = useRef<HTMLFormElement>(null);
  const send = (withMail: boolean): void => {
    flushSync(() => form.send({ withMail }));
    element.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) send(false);
    // The page behind has single-letter keys, which would act while a button here has the focus.
    if (event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
  };
  const onDrop = (event: DragEvent): void => {
    const files = [...event.dataTransfer.files];
    if (files.length === 0 || preset.subject === 'premium') return;
    event.preventDefault();
    form.attaching.mutate(files);
  };

  return (
    <form
      ref={element}
      className={styles.form}
      data-subject={form.draft.subject}
      aria-label="Request"
      noValidate
      onSubmit={(event) => event.preventDefault()}
      onKeyDown={onKeyDown}
      onDrop={onDrop}
    >
      <RequestFields form={form} />
      <DeliveryNote draft={form.draft} />
      {form.refusal && (
        <Callout compact intent="danger" role="alert">
          {form.refusal}
        </Callout>
      )}
      <Footer form={form} onSend={send} />
    </form>
  );
}

function Footer(props: {
  form: RequestFormState;
  onSend: (withMail: boolean) => void;
}): ReactElement {
  const { draftState, isSending, discard } = props.form;
  const { is_team: isTeam } = useAccount().portal;
  const [isDiscarding, setDiscarding] = useState(false);
  const text = DRAFT_TEXTS[draftState];
  return (
    <div className={styles.footer}>
      {draftState !== 'empty' && (
        <Button
          variant="minimal"
          icon="trash"
          text="Discard draft…"
          onClick={() => setDiscarding(true)}
        />
      )}
      {isDiscarding && (
        <Confirmation
          verb="Discard"
          act={async () => discard()}
          onClose={() => setDiscarding(false)}
        >
          Discard what you have written and attached?
        </Confirmation>
      )}
      <span className={styles.draftState}>
        {draftState === 'failed' ? (
          <span className={styles.fault} role="alert">
            {text}
          </span>
        ) : (
          <Muted>{text}</Muted>
        )}
      </span>
      {!isTeam && (
        <Button
          icon="envelope"
          text="Record and save e-mail…"
          disabled={isSending}
          onClick={() => props.onSend(true)}
        />
      )}
      <Button
        intent="primary"
        text={isTeam ? 'Send request' : 'Record request'}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        loading={isSending}
        onClick={() => props.onSend(false)}
      />
    </div>
  );
}
