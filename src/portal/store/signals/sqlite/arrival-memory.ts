import type { Database } from '../../database.ts';
import { AnswerMemory } from './answer-memory.ts';
import { BLOCK_LENGTH } from './roll-up-block.ts';
import type { RollUp } from './roll-ups.ts';

const MOST_ANSWERS = 200;
/** After more than these, working an answer out again is as quick. */
const MOST_ARRIVALS = 4 * BLOCK_LENGTH;

type Remembered<Answer> = Pick<RollUp, 'era' | 'latest'> & { answer: Answer };

export interface Ways<Answer> {
  fromStart: () => Answer;
  /** From an earlier answer, and the signals that have arrived after a sequence number. */
  fromArrivals: (earlier: Answer, after: number) => Answer;
}

/** An open list asks again whenever a signal arrives. This lets it look at the new ones alone. */
export class ArrivalMemory<Answer> {
  readonly #answers = new AnswerMemory<Database, Remembered<Answer>>(MOST_ANSWERS);

  recall(db: Database, rollUp: RollUp, question: unknown, ways: Ways<Answer>): Answer {
    const { era, latest } = rollUp;
    const remembered = this.#answers.revise(db, question, (earlier) => ({
      answer: upToDate(earlier, rollUp, ways),
      era,
      latest,
    }));
    return remembered.answer;
  }
}

function upToDate<Answer>(
  earlier: Remembered<Answer> | undefined,
  { era, latest }: RollUp,
  { fromStart, fromArrivals }: Ways<Answer>,
): Answer {
  if (!earlier || earlier.era !== era || latest - earlier.latest > MOST_ARRIVALS)
    return fromStart();
  return latest === earlier.latest ? earlier.answer : fromArrivals(earlier.answer, earlier.latest);
}
