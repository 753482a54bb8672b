import { Button, Checkbox, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { explain } from '#renderer/api/client.ts';
import { collectorsQuery, turnOnPublicCollectors } from '#renderer/api/collectors.ts';
import { Problem } from '#renderer/ui/problem.tsx';
import { useReturnedFocus } from '#renderer/ui/returned-focus.ts';
import type { CollectorStatus } from '#shared/api/collectors.ts';
import { countOf } from '#shared/words.ts';
import { SourceDisclosure } from './source-disclosure.tsx';
import styles from './source-health.module.css';

/** Shown to whoever may turn sources on, for as long as a public one is off. */
export function PublicIntelligenceButton({ onTurnedOn }: { onTurnedOn?: () => void }): ReactNode {
  const { data: list } = useQuery(collectorsQuery);
  const [offers, setOffers] = useState<CollectorStatus[]>();
  const off = list?.data.filter((each) => each.is_public && !each.enabled) ?? [];
  return (
    <>
      {list?.can_configure && off.length > 0 && (
        <Button
          intent="primary"
          icon="cloud-download"
          text="Get public intelligence"
          onClick={() => setOffers(off)}
        />
      )}
      {offers && (
        <OfferDialog offers={offers} onTurnedOn={onTurnedOn} onClose={() => setOffers(undefined)} />
      )}
    </>
  );
}

interface DialogProps {
  offers: CollectorStatus[];
  onTurnedOn: (() => void) | undefined;
  onClose: () => void;
}

function OfferDialog({ offers, onTurnedOn, onClose }: DialogProps): ReactElement {
  useReturnedFocus();
  const [declined, setDeclined] = useState<string[]>([]);
  const toggle = (name: string): void =>
    setDeclined(
      declined.includes(name) ? declined.filter((each) => each !== name) : [...declined, name],
    );
  const turnOn = useMutation({
    mutationFn: turnOnPublicCollectors,
    onSuccess: () => {
      onClose();
      onTurnedOn?.();
    },
  });
  const chosen = offers.length - declined.length;
  const actions = (
    <>
      <Button text="Cancel" onClick={onClose} />
      <Button
        intent="primary"
        text={`Turn on ${countOf(chosen, 'source')}`}
        disabled={chosen === 0}
        loading={turnOn.isPending}
        onClick={() => turnOn.mutate(declined)}
      />
    </>
  );
  return (
    <Dialog isOpen className={styles.dialog} title="Get public intelligence" onClose={onClose}>
      <DialogBody>
        <p>
          These services are contacted now, and then on a schedule. None needs an account. Each sees
          the IP address that you collect from, and the certificate search also sees your brands.
        </p>
        <ul className={styles.offers}>
          {offers.map((offer) => (
            <li key={offer.name}>
              <Checkbox
                label={offer.title}
                checked={!declined.includes(offer.name)}
                onChange={() => toggle(offer.name)}
              />
              <div>
                {offer.brings}
                <SourceDisclosure collector={offer} />
              </div>
            </li>
          ))}
        </ul>
      </DialogBody>
      <DialogFooter actions={actions}>
        <Problem>{turnOn.error && explain(turnOn.error)}</Problem>
      </DialogFooter>
    </Dialog>
  );
}
