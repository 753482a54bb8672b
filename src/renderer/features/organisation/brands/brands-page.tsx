import { Button, Callout, NonIdealState, Tab, TabPanel, Tabs } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useIsWriter } from '#renderer/api/access.ts';
import { previewQuery, profileQuery, useSaveProfile } from '#renderer/api/profile.ts';
import { useUnsavedWork } from '#renderer/api/unsaved-work.ts';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { showSuccess } from '#renderer/ui/toasts.ts';
import type { Brand } from '#shared/api/profile.ts';
import { countOf } from '#shared/words.ts';
import { BrandFields } from './brand-fields.tsx';
import styles from './brands.module.css';
import { GeneratedNames } from './generated-names.tsx';
import { HostTrial } from './host-trial.tsx';
import { KeywordMatches } from './keyword-matches.tsx';

const BLANK: Brand = { name: '', keywords: [], domains: [] };

export function BrandsPage(): ReactElement {
  const query = useQuery(profileQuery);
  return <Loaded query={query}>{({ brands }) => <Brands stored={brands} />}</Loaded>;
}

function Brands({ stored }: { stored: Brand[] }): ReactElement {
  const [edited, setEdited] = useState<Brand[]>();
  useUnsavedWork('Changes to your brands', edited !== undefined);
  const isWriter = useIsWriter();
  const [chosen, setChosen] = useState(0);
  const brands = edited ?? stored;
  const at = Math.min(chosen, brands.length - 1);
  const brand = brands[at];
  const add = (): void => {
    setEdited([...brands, BLANK]);
    setChosen(brands.length);
  };
  const addButton = isWriter ? <Button icon="plus" text="Add a brand" onClick={add} /> : undefined;
  const saveBar = isWriter && (
    <SaveBar brands={brands} isEdited={edited !== undefined} onDone={() => setEdited(undefined)} />
  );

  if (!brand) {
    const description = 'Add one to be alerted to host names that imitate it.';
    return (
      <div className={styles.empty}>
        <NonIdealState
          icon="shield"
          title="No brands yet"
          description={description}
          action={addButton}
        />
        {edited && saveBar}
      </div>
    );
  }
  const fields = (
    <BrandFields
      key={`${at}/${brands.length}`}
      brand={brand}
      disabled={!isWriter}
      onChange={(change) => setEdited(brands.with(at, { ...brand, ...change }))}
      onRemove={() => setEdited(brands.toSpliced(at, 1))}
    />
  );
  return (
    <div className={styles.page}>
      <div>
        <div className={styles.chooser}>
          <Tabs
            id="brands"
            selectedTabId={at}
            onChange={(id) => setChosen(Number(id))}
            animate={false}
          >
            {[...brands.entries()].map(([place, { name }]) => (
              <Tab key={place} id={place} title={name || 'New brand'} />
            ))}
          </Tabs>
          {addButton}
        </div>
        <TabPanel parentId="brands" id={at} selectedTabId={at} panel={fields} />
        {saveBar}
        <HostTrial brands={brands.filter(isNamed)} />
      </div>
      <div>
        <KeywordMatches brand={brand} />
        <GeneratedNames />
      </div>
    </div>
  );
}

function isNamed({ name }: Brand): boolean {
  return name.trim() !== '';
}

interface SaveProps {
  brands: Brand[];
  isEdited: boolean;
  onDone: () => void;
}

/** Save is never off for want of an edit: text left in a box only becomes one on leaving it. */
function SaveBar({ brands, isEdited, onDone }: SaveProps): ReactElement {
  const save = useSaveProfile();
  const isComplete = brands.every(isNamed);
  const { data: preview } = useQuery({
    ...previewQuery({ brands }),
    enabled: isComplete && isEdited,
  });
  const onSuccess = (): void => {
    showSuccess('Brands saved');
    onDone();
  };
  return (
    <div className={styles.saveBar}>
      <Row>
        <Button
          intent="primary"
          text="Save"
          disabled={!isComplete}
          loading={save.isPending}
          onClick={() => save.mutate({ brands }, { onSuccess })}
        />
        <Button text="Discard changes" disabled={!isEdited} onClick={onDone} />
        <Muted>
          {!isComplete && 'Every brand needs a name.'}
          {isEdited && preview && `Raises ${countOf(preview.chosen.alerts, 'new alert')}.`}
        </Muted>
      </Row>
      {save.error && (
        <Callout compact intent="danger">
          {save.error.message}
        </Callout>
      )}
    </div>
  );
}
