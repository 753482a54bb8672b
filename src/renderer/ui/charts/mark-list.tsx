import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { countOf } from '#shared/words.ts';
import styles from './charts.module.css';
import type { Mark, Noun } from './mark.ts';

interface CountLinkProps {
  mark: Mark;
  noun: Noun;
  /** Drawn before the number. */
  children?: ReactNode;
}

export function CountLink({ mark, noun, children }: CountLinkProps): ReactElement {
  const label = `${mark.label}: ${countOf(mark.count, ...noun)}`;
  return (
    <Link className={styles.count} to={mark.href} aria-label={label} title={label}>
      {children}
      <span>{mark.count.toLocaleString('en-GB')}</span>
    </Link>
  );
}

export function MarkLabel({ mark: { label, subject } }: { mark: Mark }): ReactElement {
  const shared = { className: styles.label, title: label, children: label };
  if (!subject) return <span {...shared} />;
  return (
    <button type="button" {...shared} onClick={subject.open} onMouseEnter={subject.prefetch} />
  );
}

interface LegendProps {
  marks: Mark[];
  noun: Noun;
  colours: string[];
}

const SHOWN_AT_FIRST = 5;

/** A chart's marks as text and links, which is how the keyboard reaches them. */
export function Legend({ marks, noun, colours }: LegendProps): ReactElement {
  const [isExpanded, setExpanded] = useState(false);
  const hidden = marks.length - SHOWN_AT_FIRST;
  return (
    <div className={styles.legend}>
      <ul>
        {(isExpanded ? marks : marks.slice(0, SHOWN_AT_FIRST)).map((mark, index) => (
          <li key={mark.key}>
            <i style={{ background: colours[index] }} />
            <MarkLabel mark={mark} />
            <CountLink mark={mark} noun={noun} />
          </li>
        ))}
      </ul>
      <MoreButton hidden={hidden} isExpanded={isExpanded} onChange={setExpanded} />
    </div>
  );
}

interface MoreProps {
  hidden: number;
  isExpanded: boolean;
  onChange: (isExpanded: boolean) => void;
}

export function MoreButton({ hidden, isExpanded, onChange }: MoreProps): ReactNode {
  if (hidden <= 0) return null;
  return (
    <button
      type="button"
      className={styles.more}
      aria-expanded={isExpanded}
      onClick={() => onChange(!isExpanded)}
    >
      {isExpanded ? 'Show fewer' : `+${hidden} more`}
    </button>
  );
}
