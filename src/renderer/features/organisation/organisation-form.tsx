import { Button, Callout } from '@blueprintjs/core';
import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { previewQuery, profileQuery, useSaveProfile } from '#renderer/api/profile.ts';
import { useUnsavedWork } from '#renderer/api/unsaved-work.ts';
import { Loaded } from '#renderer/ui/load-states.tsx';
import type { Preview, Profile } from '#shared/api/profile.ts';
import { ListField } from './list-field.tsx';
import { LookBackChoice, type LookBack } from './look-back.tsx';
import styles from './organisation.module.css';
import { canRaiseAlerts, changeOf, draftOf, suggestedPeriod, type Draft } from './profile-draft.ts';
import { PROFILE_FIELDS } from './profile-fields.ts';

interface Props {
  saveLabel: string;
  onSaved: () => void;
}

export function OrganisationForm(props: Props): ReactElement {
  const query = useQuery(profileQuery);
  return <Loaded query={query}>{(profile) => <Form {...props} profile={profile} />}</Loaded>;
}

function Form({ profile, saveLabel, onSaved }: Props & { profile: Profile }): ReactElement {
  const client = useQueryClient();
  const save = useSaveProfile();
  // Only the analyst's own edits are state, so a change made elsewhere still shows in the rest.
  const [edits, setEdits] = useState<Partial<Draft>>({});
  // The portal tidies what it stores, so saved edits may still differ from the profile.
  const [savedEdits, setSavedEdits] = useState(edits);
  const [chosen, setChosen] = useState<LookBack>();
  const draft = { ...draftOf(profile), ...edits };
  const isChanged = JSON.stringify(draft) !== JSON.stringify(draftOf(profile));
  useUnsavedWork('Changes to your organisation', isChanged && edits !== savedEdits);
  const settled = chosen ?? storedLookBack(profile);

  const since = settled && 'since' in settled ? settled.since : undefined;
  const change = { ...changeOf(draft, profile), alerts_since: since };
  const preview = useQuery({ ...previewQuery(change), placeholderData: keepPreviousData });
  const lookBackFor = ({ periods }: Preview): LookBack =>
    settled ?? { days: suggestedPeriod(periods)?.days ?? null };

  const onSuccess = (): void => {
    setSavedEdits(edits);
    onSaved();
  };
  const submit = async (): Promise<void> => {
    // The counts on screen may be a keystroke behind, and the suggested period follows them.
    const current = await client.fetchQuery(previewQuery(change)).catch(() => preview.data);
    const alertsSince = current && sinceOf(lookBackFor(current), current);
    save.mutate({ ...change, alerts_since: alertsSince }, { onSuccess });
  };

  return (
    <div className={styles.form}>
      <div>
        {PROFILE_FIELDS.map((description) => (
          <ListField
            key={description.field}
            description={description}
            values={draft[description.field]}
            onChange={(values) =>
              setEdits((earlier) => ({ ...earlier, [description.field]: values }))
            }
          />
        ))}
      </div>
      <div className={styles.side}>
        <Loaded query={preview}>
          {(data) => (
            <LookBackChoice preview={data} value={lookBackFor(data)} onChange={setChosen} />
          )}
        </Loaded>
        {save.error && (
          <Callout compact intent="danger">
            {save.error.message}
          </Callout>
        )}
        <Button
          fill
          intent="primary"
          text={saveLabel}
          loading={save.isPending}
          onClick={() => void submit()}
        />
      </div>
    </div>
  );
}

function storedLookBack(profile: Profile): LookBack | undefined {
  if (profile.alerts_since) return { since: profile.alerts_since };
  return canRaiseAlerts(profile) ? { days: null } : undefined;
}

function sinceOf(lookBack: LookBack, { periods }: Preview): string | null | undefined {
  if ('since' in lookBack) return lookBack.since;
  return periods.find(({ days }) => days === lookBack.days)?.since;
}
