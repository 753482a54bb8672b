import { Button, HTMLSelect, InputGroup } from '@blueprintjs/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Indicator as IndicatorValue } from '#renderer/ui/collected-text.tsx';
import { asLabel } from '#renderer/ui/formats.ts';
import { Muted, Section } from '#renderer/ui/layout.tsx';
import { TlpTag } from '#renderer/ui/tags.tsx';
import type { Tlp } from '#shared/api/basics.ts';
import type { Indicator } from '#shared/api/indicators.ts';
import { defangIndicator, defangText } from '#shared/defang.ts';
import { refang } from '#shared/refang.ts';
import { quoted } from '#shared/filter/write-filter.ts';
import { unicodeOf } from '#shared/host-name.ts';
import { countOf } from '#shared/words.ts';
import { countsByType, TYPE_NAMES } from './indicator-types.ts';
import styles from './indicator-list.module.css';
import { unicodeNote } from './unicode-note.ts';

const ROW_HEIGHT = 45;
const MAX_HEIGHT = 500;
/** A list this short is seen at a glance, and needs no filter. */
const FEW = 5;

interface Props {
  indicators: Indicator[];
  /** The marking of those that have none of their own. */
  tlp: Tlp | null;
  /** More about one indicator, at the end of its row. Rows keep their height whatever it is. */
  about?: (indicator: Indicator) => ReactNode;
}

export function IndicatorList({ indicators, tlp, about }: Props): ReactElement {
  const [text, setText] = useState('');
  const [type, setType] = useState('');
  const shown = useMemo(() => matching(indicators, text, type), [indicators, text, type]);
  const types = useMemo(() => countsByType(indicators), [indicators]);
  const options = types.map(({ type: value, label, count }) => ({
    value,
    label: `${asLabel(label)} (${count.toLocaleString('en-GB')})`,
  }));

  return (
    <Section title="Indicators">
      {(indicators.length > FEW || shown.length < indicators.length) && (
        <div className={styles.indicatorTools}>
          <InputGroup
            leftIcon="filter"
            aria-label="Filter indicators"
            placeholder={`Filter ${countOf(indicators.length, 'indicator')}`}
            value={text}
            onValueChange={setText}
          />
          <HTMLSelect
            aria-label="Indicator type"
            options={[{ value: '', label: 'All types' }, ...options]}
            value={type}
            onChange={({ target }) => setType(target.value)}
          />
        </div>
      )}
      {shown.length > 0 ? (
        <Rows indicators={shown} tlp={tlp} about={about} />
      ) : (
        <Muted>No indicator matches.</Muted>
      )}
    </Section>
  );
}

function matching(indicators: Indicator[], text: string, wantedType: string): Indicator[] {
  const sought = refang(text.trim()).toLowerCase();
  return indicators.filter(
    ({ type, value, comment }) =>
      (!wantedType || type === wantedType) &&
      (value.toLowerCase().includes(sought) || comment?.toLowerCase().includes(sought)),
  );
}

function Rows({ indicators, tlp, about }: Props): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: indicators.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
    // The first rows are then drawn with the rest, and not after a measurement.
    initialRect: { width: 0, height: MAX_HEIGHT },
  });
  return (
    <div ref={scroller} className={styles.indicators} style={{ maxHeight: MAX_HEIGHT }}>
      <ul style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const indicator = indicators[index];
          return (
            indicator && (
              <li
                key={index}
                style={{ top: start, height: ROW_HEIGHT }}
                aria-posinset={index + 1}
                aria-setsize={indicators.length}
              >
                <Cells indicator={indicator}>
                  {about?.(indicator)}
                  <TlpTag tlp={indicator.tlp ?? tlp} />
                </Cells>
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}

function Cells({
  indicator,
  children,
}: {
  indicator: Indicator;
  children: ReactNode;
}): ReactElement {
  const navigate = useNavigate();
  const { type, value, source_type: sourceType } = indicator;
  const note = noteOn(indicator);
  const shown = defangIndicator(value);
  const typeName = (type === 'other' && sourceType) || TYPE_NAMES[type].label;
  // The look-up knows no mutexes or registry keys, but search finds any words.
  const place =
    type === 'other'
      ? `/search?${new URLSearchParams({ q: quoted(value) })}`
      : `/lookup?${new URLSearchParams({ text: value })}`;
  return (
    <>
      <span className={styles.type} title={typeName}>
        {asLabel(typeName)}
      </span>
      <div className={styles.value} title={shown}>
        <IndicatorValue value={value} />
        {note && <small title={note}>{note}</small>}
      </div>
      {children}
      <Button
        icon="search"
        size="small"
        variant="minimal"
        title={type === 'other' ? 'Search for it' : 'Look up'}
        aria-label={`Look up ${shown}`}
        onClick={() => void navigate(place)}
      />
    </>
  );
}

function noteOn({ type, value, comment }: Indicator): string {
  const unicode = type === 'domain' ? unicodeOf(value) : value;
  const notes = [unicode !== value && unicodeNote(unicode), comment && defangText(comment)];
  return notes.filter(Boolean).join(' · ');
}
