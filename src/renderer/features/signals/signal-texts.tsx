import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { CollectedText } from '#renderer/ui/collected-text.tsx';
import { Section } from '#renderer/ui/layout.tsx';
import type { Signal } from '#shared/api/signals.ts';

/** A whole advisory would push the raw JSON far down, and a dump would freeze the window. */
const FIRST_LENGTH = 1500;
const STEP_LENGTH = 150_000;

export function SignalTexts({ signal }: { signal: Signal }): ReactElement {
  const texts: [string, string | null][] = [
    ['Summary', signal.summary],
    ["The source's AI summary", signal.ai_summary],
    ['Translation', signal.translated_text],
    ['Text', signal.text],
  ];
  return (
    <>{texts.map(([title, text]) => text && <LongText key={title} title={title} text={text} />)}</>
  );
}

function LongText({ title, text }: { title: string; text: string }): ReactElement {
  const [length, setLength] = useState(FIRST_LENGTH);
  const isCut = text.length > length;
  // Half an address would not be recognised, and so not defanged.
  const shown = isCut ? `${text.slice(0, length).replace(/\s\S{0,200}$/, '')} …` : text;
  return (
    <Section title={title}>
      <CollectedText text={shown} />
      {text.length > FIRST_LENGTH && (
        <Button
          size="small"
          variant="minimal"
          intent="primary"
          text={isCut ? 'Show more' : 'Show less'}
          onClick={() => setLength(isCut ? length + STEP_LENGTH : FIRST_LENGTH)}
        />
      )}
    </Section>
  );
}
