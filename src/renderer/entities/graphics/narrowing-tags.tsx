import { Button, Tag } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { entityQuery, type EntityAddress } from '#renderer/api/catalogue.ts';
import { STEPS } from '#renderer/ui/charts/months.ts';
import { asLabel } from '#renderer/ui/formats.ts';
import { defangText } from '#shared/defang.ts';
import { isRealDate } from '#shared/filter/date-maths.ts';
import { BY, type Dimension } from './chart-plans.ts';
import styles from './graphics.module.css';
import { fieldLabel } from './marks.ts';
import { useNarrowing } from './narrowing.ts';

const TERM = /^(?<not>NOT )?(?<field>\w+)(?:\.id)?:"?(?<value>.+?)"?$/;
const DIMENSIONS: Dimension[] = Object.values(BY);

/** The marks that the page is narrowed to, each of which can be taken away. */
export function NarrowingTags(): ReactNode {
  const { terms, routeFor } = useNarrowing();
  const navigate = useNavigate();
  if (terms.length === 0) return null;
  const keep = (kept: string[]): void => void navigate(routeFor(kept));
  return (
    <div className={styles.tags} role="group" aria-label="Narrowed to">
      {terms.map((term) => (
        <Tag
          key={term}
          minimal
          intent="primary"
          onRemove={() => keep(terms.filter((other) => other !== term))}
        >
          <TermLabel term={term} />
        </Tag>
      ))}
      {terms.length > 1 && (
        <Button size="small" variant="minimal" text="Clear all" onClick={() => keep([])} />
      )}
    </div>
  );
}

/** A term that no chart writes, as in an address typed by hand, is shown as it is. */
function TermLabel({ term }: { term: string }): ReactNode {
  const { not, field, value = '' } = TERM.exec(term)?.groups ?? {};
  const by = DIMENSIONS.find((each) => each.field === field);
  if (field === 'undated' && value === 'true') return not ? 'Dated' : 'No date';
  if (value === '*') return `${not ? 'No' : 'Any'} ${by?.noun ?? 'date'}`;
  if (not) return defangText(term);
  if (!by) return periodLabel(value) ?? defangText(term);
  const id = Number(value);
  return (
    <>
      {asLabel(by.noun)}:{' '}
      {by.to && id ? <EntryName collection={by.to} id={id} /> : defangText(fieldLabel(value))}
    </>
  );
}

function periodLabel(value: string): string | undefined {
  if (/^\d{4}-\d\d-\d\d$/.test(value) && isRealDate(value)) return STEPS.day.format(value);
  return /^\d{4}-(?:0[1-9]|1[0-2])$/.test(value) ? STEPS.month.format(value) : undefined;
}

function EntryName(address: EntityAddress): ReactElement {
  const { data, error } = useQuery(entityQuery(address));
  return <>{data ? defangText(data.name) : error && `#${address.id}`}</>;
}
