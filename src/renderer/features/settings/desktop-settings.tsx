import { SegmentedControl } from '@blueprintjs/core';
import { queryOptions, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { askDesktop, desktopQuery } from '#renderer/api/desktop.ts';
import { asLabel } from '#renderer/ui/formats.ts';
import { Fact, Facts } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { clockSchema, themeSchema, type KeySource } from '#shared/ipc.ts';
import { PAPER_NAMES, paperSchema } from '#shared/paper.ts';
import { ThresholdChoice } from './threshold-choice.tsx';

const THEMES = themeSchema.options.map((value) => ({ value, label: asLabel(value) }));

const CLOCKS = [
  { value: 'utc', label: 'UTC' },
  { value: 'local', label: `Local (${Intl.DateTimeFormat().resolvedOptions().timeZone})` },
];

const PAPERS = paperSchema.options.map((value) => ({ value, label: PAPER_NAMES[value] }));

const paperQuery = queryOptions({
  queryKey: ['paper'],
  queryFn: () => askDesktop('print:read-paper', undefined),
});

const ENCRYPTION: Record<KeySource, string> = {
  keychain: "Encrypted, with a key in this computer's keychain.",
  environment: 'Encrypted, with the key in WATCHFLOOR_DB_KEY.',
  none: 'Not encrypted. This workspace was made with no keychain at hand, or by the command line without WATCHFLOOR_DB_KEY.',
};

function setClock(value: string): void {
  askDesktop('desktop:set-clock', clockSchema.parse(value)).catch(showError);
}

export function DesktopSettings(): ReactElement {
  const query = useQuery(desktopQuery);
  const setTheme = (value: string): void =>
    void askDesktop('desktop:set-theme', themeSchema.parse(value)).then(
      () => query.refetch(),
      showError,
    );
  return (
    <Loaded query={query}>
      {({ theme, clock, keySource, version }) => (
        <Facts>
          <Fact label="Theme">
            <SegmentedControl
              inline
              size="small"
              aria-label="Theme"
              options={THEMES}
              value={theme}
              onValueChange={setTheme}
            />
          </Fact>
          <Fact label="Time zone">
            <SegmentedControl
              inline
              size="small"
              aria-label="Time zone"
              options={CLOCKS}
              value={clock}
              onValueChange={setClock}
            />
          </Fact>
          <Fact label="Notify of new alerts">
            <ThresholdChoice />
          </Fact>
          <Fact label="PDF paper">
            <PaperChoice />
          </Fact>
          <Fact label="Storage">{keySource && ENCRYPTION[keySource]}</Fact>
          <Fact label="Version">{version}</Fact>
        </Facts>
      )}
    </Loaded>
  );
}

function PaperChoice(): ReactElement {
  const query = useQuery(paperQuery);
  const setPaper = (value: string): void =>
    void askDesktop('print:set-paper', paperSchema.parse(value)).then(
      () => query.refetch(),
      showError,
    );
  return (
    <SegmentedControl
      inline
      size="small"
      aria-label="PDF paper"
      options={PAPERS}
      value={query.data ?? ''}
      onValueChange={setPaper}
    />
  );
}
