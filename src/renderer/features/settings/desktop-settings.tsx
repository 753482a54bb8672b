import { SegmentedControl } from '@blueprintjs/core';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { askDesktop, desktopQuery } from '#renderer/api/desktop.ts';
import { asLabel, formatTime } from '#renderer/ui/formats.ts';
import { Fact, Facts, Muted } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { clockSchema, themeSchema } from '#shared/ipc.ts';
import { PAPER_NAMES, paperSchema } from '#shared/paper.ts';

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

function setClock(value: string): void {
  askDesktop('desktop:set-clock', clockSchema.parse(value)).catch(showError);
}

export function DesktopSettings(): ReactElement {
  const query = useQuery(desktopQuery);
  const [openedAt] = useState(() => new Date().toISOString());
  const setTheme = (value: string): void =>
    void askDesktop('desktop:set-theme', themeSchema.parse(value)).then(
      () => query.refetch(),
      showError,
    );
  return (
    <Loaded query={query}>
      {({ theme, clock }) => (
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
            <div>
              <Muted>
                Times look like {formatTime(openedAt)}. Filters, charts and PDFs follow this.
              </Muted>
            </div>
          </Fact>
          <Fact label="PDF paper">
            <PaperChoice />
          </Fact>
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
