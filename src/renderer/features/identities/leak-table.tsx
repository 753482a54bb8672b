import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { usePermission } from '#renderer/api/access.ts';
import { signalRoute } from '#renderer/entities/record-routes.ts';
import { FirstFew } from '#renderer/ui/first-few.tsx';
import { formatDay } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { InsetTable, type Column } from '#renderer/ui/table.tsx';
import type { Leak } from '#shared/api/identities.ts';
import { RISK_LABELS } from '#shared/api/signals.ts';
import { defangIndicator, defangText } from '#shared/defang.ts';
import { Novelty } from './identity-tags.tsx';

const SHOWN_LEAKS = 20;
const SHOWN_HASH_DIGITS = 8;

const COLUMNS: Column<Leak & { id: string }>[] = [
  { heading: 'Date', fit: 'short', cell: (leak) => <LeakDate leak={leak} /> },
  { heading: 'Site', cell: (leak) => <Site leak={leak} /> },
  { heading: 'Password', fit: 'short', cell: (leak) => <Password leak={leak} /> },
];

export function LeakTable({ leaks }: { leaks: Leak[] }): ReactElement {
  const rows = leaks.toReversed().map((leak) => ({ ...leak, id: leak.signal_id }));
  return (
    <FirstFew items={rows} limit={SHOWN_LEAKS}>
      {(shown) => <InsetTable label="Leaks" columns={COLUMNS} rows={shown} />}
    </FirstFew>
  );
}

function LeakDate({ leak }: { leak: Leak }): ReactElement {
  const day = formatDay(leak.leaked_at);
  return (
    <>
      <div>
        {usePermission('signals') ? (
          <Link to={signalRoute({ id: leak.signal_id })} title="Open the signal">
            {day}
          </Link>
        ) : (
          day
        )}
      </div>
      {leak.undated && <Muted>Day of import</Muted>}
    </>
  );
}

function Site({ leak: { url, site, risk_type: risk, source } }: { leak: Leak }): ReactElement {
  const address = url ?? site;
  const remarks = [risk && RISK_LABELS[risk], source && defangText(source)];
  return (
    <>
      <div>{address ? <code>{defangIndicator(address)}</code> : <Muted>Not stated</Muted>}</div>
      <Muted>{remarks.filter(Boolean).join(' · ')}</Muted>
    </>
  );
}

/** The start of the hash is enough to see which leaks share a password. */
function Password({
  leak: { novelty, hash, leaked_password: mask },
}: {
  leak: Leak;
}): ReactElement {
  return (
    <>
      <div>
        <Novelty novelty={novelty} />
      </div>
      <Muted>
        <code title={hash ? `SHA-256 ${hash}` : undefined}>
          {mask} {hash?.slice(0, SHOWN_HASH_DIGITS)}
        </code>
      </Muted>
    </>
  );
}
