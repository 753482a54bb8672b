import { ApiError } from '../api-error.ts';
import { LIMITS } from '../limits.ts';
import type { FilterNode } from './filter-tree.ts';
import { readTokens, syntaxError, type Token } from './read-tokens.ts';

/** Parses the Lucene query-string subset. NOT binds tightest, then AND; adjacent terms mean AND. */
export function parseFilter(filter: string): FilterNode {
  if (filter.length > LIMITS.filterBytes || utf8Length(filter) > LIMITS.filterBytes) {
    throw limitError(`${LIMITS.filterBytes / 1024} KB`);
  }
  const tokens = readTokens(filter);
  return tokens.length === 0 ? { kind: 'all' } : new Parser(tokens, filter.length).parse();
}

/** Where in the filter the parser is: inside `field:( ... )`, and how deep. */
interface Place {
  field: string | null;
  depth: number;
}

class Parser {
  readonly #tokens: Token[];
  readonly #end: number;
  #next = 0;
  #termCount = 0;

  constructor(tokens: Token[], end: number) {
    this.#tokens = tokens;
    this.#end = end;
  }

  parse(): FilterNode {
    const tree = this.#either({ field: null, depth: 0 });
    const leftOver = this.#peek();
    if (leftOver) throw syntaxError('has a ")" that was never opened', leftOver.position);
    return tree;
  }

  #either(place: Place): FilterNode {
    const options = [this.#both(place)];
    while (this.#take('OR')) options.push(this.#both(place));
    return combine('or', options);
  }

  #both(place: Place): FilterNode {
    const parts = [this.#single(place)];
    while (this.#take('AND') || this.#startsOperand()) parts.push(this.#single(place));
    return combine('and', parts);
  }

  #single(place: Place): FilterNode {
    const token = this.#tokens[this.#next++];
    if (!token) throw syntaxError('ends where a term should be', this.#end);
    switch (token.kind) {
      case 'NOT':
        return { kind: 'not', of: this.#single(deeper(place)) };
      case 'field':
        return this.#single({ ...place, field: token.name });
      case '(': {
        const group = this.#either(deeper(place));
        if (!this.#take(')')) throw syntaxError('has a "(" that is never closed', token.position);
        return group;
      }
      default:
        return this.#leaf(token, place.field);
    }
  }

  #leaf(token: Token, field: string | null): FilterNode {
    if (++this.#termCount > LIMITS.filterTerms) throw limitError('1,024 terms');
    if (token.kind === '*') return field ? { kind: 'exists', field } : { kind: 'all' };
    if (token.kind === 'text') {
      return { kind: 'term', field, text: token.text, isPrefix: token.isPrefix };
    }
    if (token.kind !== 'range') {
      throw syntaxError(`has "${token.kind}" where a term should be`, token.position);
    }
    if (!field) throw syntaxError('has a range with no field', token.position);
    return { kind: 'range', field, from: token.from, to: token.to };
  }

  #startsOperand(): boolean {
    const kind = this.#peek()?.kind;
    return kind !== undefined && kind !== 'OR' && kind !== ')';
  }

  #peek(): Token | undefined {
    return this.#tokens[this.#next];
  }

  #take(kind: Token['kind']): boolean {
    const isNext = this.#peek()?.kind === kind;
    if (isNext) this.#next++;
    return isNext;
  }
}

function combine(kind: 'and' | 'or', nodes: FilterNode[]): FilterNode {
  const [first] = nodes;
  return first && nodes.length === 1 ? first : { kind, of: nodes };
}

function deeper(place: Place): Place {
  if (place.depth >= LIMITS.filterDepth) throw limitError(`${LIMITS.filterDepth} levels`);
  return { ...place, depth: place.depth + 1 };
}

function utf8Length(text: string): number {
  return encodeURI(text.toWellFormed()).replace(/%../g, '_').length;
}

function limitError(limit: string): ApiError {
  return new ApiError('LimitExceeded', `The filter is over the limit of ${limit}.`);
}
