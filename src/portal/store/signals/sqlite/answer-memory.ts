import { digestOf } from '../../digest.ts';

/** Keeps some answers for as long as what they were read from lives. */
export class AnswerMemory<Source extends object, Answer> {
  readonly #answers = new WeakMap<Source, Map<string, Answer>>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  recall(source: Source, question: unknown, work: () => Answer): Answer {
    return this.revise(source, question, (earlier) => earlier ?? work());
  }

  /** `question` must hold all that the answer depends on, the asker's scope included. */
  revise(source: Source, question: unknown, work: (earlier?: Answer) => Answer): Answer {
    const answers = this.#answers.get(source) ?? new Map<string, Answer>();
    this.#answers.set(source, answers);
    const key = digestOf(question);
    const answer = work(answers.get(key));
    if (answers.size >= this.#most && !answers.has(key)) answers.clear();
    answers.set(key, answer);
    return answer;
  }
}
