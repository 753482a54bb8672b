import { Button, ButtonGroup, Callout, ControlGroup, Dialog, DialogBody } from '@blueprintjs/core';
import { DialogFooter, FormGroup, InputGroup, TextArea } from '@blueprintjs/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { readHandOver } from '#renderer/api/hand-over.ts';
import { timeZone } from '#renderer/api/time-zone.ts';
import { useFileSaver } from '#renderer/ui/file-saver.ts';
import { zoneName } from '#renderer/ui/formats.ts';
import { Fact, Facts } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import type { Period } from '#shared/api/hand-over.ts';
import { MINUTE_MS } from '#shared/durations.ts';
import { HAND_OVER_NOTE_LENGTH } from '#shared/ipc/documents.ts';
import { fromWallClock, toWallClock } from '#shared/time-zone.ts';
import { describeAlerts, describeResponse } from './hand-over-words.ts';

const SHIFT_HOURS = [8, 12, 24];

/** Both ends as a `datetime-local` field holds them. */
type TypedPeriod = Period;

interface Props {
  note: string;
  onNote: (note: string) => void;
  onSaved: () => void;
  onClose: () => void;
}

export function HandOverDialog({ note, onNote, onSaved, onClose }: Props): ReactElement {
  const [typed, setTyped] = useState(() => lastHours(12));
  const period = periodOf(typed);
  const saver = useFileSaver(async () => {
    const file = period && (await askDesktop('hand-over:save-pdf', { ...period, note }));
    if (!file) return null;
    onSaved();
    onClose();
    return file;
  });
  const actions = (
    <>
      <Button text="Cancel" onClick={onClose} />
      <Button
        intent="primary"
        text="Save PDF"
        disabled={!period}
        loading={saver.isPending}
        onClick={() => saver.mutate()}
      />
    </>
  );
  return (
    <Dialog isOpen title="Shift hand-over" icon="exchange" style={{ width: 600 }} onClose={onClose}>
      <DialogBody>
        <PeriodFields typed={typed} onChange={setTyped} />
        <FormGroup label="Note for the next shift" labelFor="hand-over-note">
          <TextArea
            fill
            id="hand-over-note"
            rows={4}
            maxLength={HAND_OVER_NOTE_LENGTH}
            value={note}
            onChange={({ target }) => onNote(target.value)}
          />
        </FormGroup>
        {period ? (
          <Preview period={period} />
        ) : (
          <Callout compact intent="warning" role="alert">
            Give a start, and an end that is later.
          </Callout>
        )}
      </DialogBody>
      <DialogFooter actions={actions} />
    </Dialog>
  );
}

function PeriodFields(props: {
  typed: TypedPeriod;
  onChange: (typed: TypedPeriod) => void;
}): ReactElement {
  const { typed, onChange } = props;
  const presets = (
    <ButtonGroup size="small" variant="outlined">
      {SHIFT_HOURS.map((hours) => (
        <Button
          key={hours}
          text={`Last ${hours} hours`}
          onClick={() => onChange(lastHours(hours))}
        />
      ))}
    </ButtonGroup>
  );
  return (
    <FormGroup label="Shift" labelInfo={`(${zoneName()})`} helperText={presets}>
      <ControlGroup fill>
        <InputGroup
          type="datetime-local"
          aria-label="From"
          value={typed.from}
          onValueChange={(from) => onChange({ ...typed, from })}
        />
        <InputGroup
          type="datetime-local"
          aria-label="To"
          value={typed.to}
          onValueChange={(to) => onChange({ ...typed, to })}
        />
      </ControlGroup>
    </FormGroup>
  );
}

function Preview({ period }: { period: Period }): ReactElement {
  const query = useQuery({
    queryKey: ['hand-over', period],
    queryFn: ({ signal }) => readHandOver(period, signal),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {(report) => (
        <Facts>
          <Fact label="Opened">{describeAlerts(report.opened)}</Fact>
          <Fact label="Closed">{describeAlerts(report.closed)}</Fact>
          <Fact label="Still open">{describeAlerts(report.open)}</Fact>
          <Fact label="Pending a takedown">{describeAlerts(report.pending)}</Fact>
          <Fact label="Time to acknowledge">{describeResponse(report.time_to_acknowledge)}</Fact>
        </Facts>
      )}
    </Loaded>
  );
}

/** It ends on the next whole minute, so that what was done a moment ago is in it. */
function lastHours(hours: number): TypedPeriod {
  const end = Math.ceil(Date.now() / MINUTE_MS) * MINUTE_MS;
  return { from: asTyped(end - hours * 60 * MINUTE_MS), to: asTyped(end) };
}

function asTyped(time: number): string {
  return new Date(toWallClock(time, timeZone())).toISOString().slice(0, 'yyyy-mm-ddThh:mm'.length);
}

function periodOf(typed: TypedPeriod): Period | null {
  const from = fromWallClock(Date.parse(`${typed.from}Z`), timeZone());
  const to = fromWallClock(Date.parse(`${typed.to}Z`), timeZone());
  return from < to ? { from: new Date(from).toISOString(), to: new Date(to).toISOString() } : null;
}
