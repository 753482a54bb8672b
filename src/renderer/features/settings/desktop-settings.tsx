import { queryOptions, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { askDesktop, desktopQuery } from '#renderer/api/desktop.ts';
import { asLabel, formatTime } from '#renderer/ui/formats.ts';
import { Fact, Facts, Muted } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { clockSchema, themeSchema } from '#shared/ipc.ts';
import { PAPER_NAMES, paperSchema } from '#shared/paper.ts';
import { DesktopChoice } from './desktop-choice.tsx';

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

export function DesktopSettings(): ReactElement {
  const query = useQuery(desktopQuery);
  const [openedAt] = useState(() => new Date().toISOString());
  return (
    <Loaded query={query}>
      {({ theme, clock }) => (
        <Facts>
          <Fact label="Theme">
            <DesktopChoice
              label="Theme"
              options={THEMES}
              value={theme}
              save={(value) => askDesktop('desktop:set-theme', themeSchema.parse(value))}
              onSaved={() => query.refetch()}
            />
          </Fact>
          <Fact label="Time zone">
            <DesktopChoice
              label="Time zone"
              options={CLOCKS}
              value={clock}
              save={(value) => askDesktop('desktop:set-clock', clockSchema.parse(value))}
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
  return (
    <DesktopChoice
      label="PDF paper"
      options={PAPERS}
      value={query.data}
      save={(value) => askDesktop('print:set-paper', paperSchema.parse(value))}
      onSaved={() => query.refetch()}
    />
  );
}
