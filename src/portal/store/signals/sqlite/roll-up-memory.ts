import { digestOf } from '../../digest.ts';
import type { RollUp } from './roll-ups.ts';

/** Keeps some answers until a signal changes, which gives the store a new `RollUp`. */
export class RollUpMemory<Answer> {
  readonly #answers = new WeakMap<RollUp, Map<string, Answer>>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  /** `question` must hold all that the answer depends on, the asker's scope included. */
  recall(rollUp: RollUp, question: unknown, work: () => Answer): Answer {
    const answers = this.#answers.get(rollUp) ?? new Map<string, Answer>();
    this.#answers.set(rollUp, answers);
    const key = digestOf(question);
    const answer = answers.get(key) ?? work();
    if (answers.size >= this.#most && !answers.has(key)) answers.clear();
    answers.set(key, answer);
    return answer;
  }
}
