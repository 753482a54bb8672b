import { Button, NonIdealState } from '@blueprintjs/core';
import { createContext, use, type ReactElement } from 'react';

export const PREMIUM_HINT = 'You need a premium subscription to see this content';

/** Opens the premium-trial form, which belongs to a layer that this one cannot import. */
export const AskForPremium = createContext<(() => void) | undefined>(undefined);

/** In the place of what the user's modules do not include. */
export function PremiumUpsell({ product }: { product?: string }): ReactElement {
  const ask = use(AskForPremium);
  return (
    <NonIdealState
      icon="lock"
      title="A premium subscription is needed"
      description={product ? `This content is part of ${product}.` : `${PREMIUM_HINT}.`}
      action={ask && <Button intent="primary" text="Request access…" onClick={ask} />}
    />
  );
}
