const MOST = { answers: 2000, characters: 100 };

/** For a pure function of the few short texts, such as keys, that every line of a file repeats. */
export function remembering<Answer extends string | boolean>(
  answerFor: (text: string) => Answer,
): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    const answer = answerFor(text);
    if (answers.size >= MOST.answers) answers.clear();
    if (text.length <= MOST.characters) answers.set(text, answer);
    return answer;
  };
}
