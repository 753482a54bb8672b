import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { countInWords, hrefOf } from './marks.ts';
import type { Tally } from './tallies.ts';
import type { Question } from './use-summaries.ts';

/** "12 reports", leading to them. */
export function RecordsLink({
  question,
  tally,
}: {
  question: Question;
  tally: Tally;
}): ReactElement {
  return <Link to={hrefOf(question, tally)}>{countInWords(tally.count, question.records)}</Link>;
}
