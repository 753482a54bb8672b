import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { renameSync, statSync } from 'node:fs';
import path from 'node:path';

const KEPT_FILES = 3;

/** A text file that is set aside when it is full, as `.1` and then `.2`. The oldest is dropped. */
export class RotatingFile {
  readonly #file: string;
  readonly #mostBytes: number;

  constructor(file: string, mostBytes: number) {
    this.#file = file;
    this.#mostBytes = mostBytes;
  }

  /** At once, so that the line before a crash is there. */
  append(line: string): void {
    const text = `${line}\n`;
    const size = statSync(this.#file, { throwIfNoEntry: false })?.size ?? 0;
    if (size === 0) mkdirSync(path.dirname(this.#file), { recursive: true, mode: 0o700 });
    else if (size + Buffer.byteLength(text) > this.#mostBytes) this.#rotate();
    appendFileSync(this.#file, text, { mode: 0o600 });
  }

  /** Oldest first. */
  readLines(): string[] {
    const files = Array.from({ length: KEPT_FILES }, (_, age) => this.#nameAt(age)).toReversed();
    return files
      .filter((file) => existsSync(file))
      .flatMap((file) => readFileSync(file, 'utf8').split('\n').filter(Boolean));
  }

  #rotate(): void {
    for (let age = KEPT_FILES - 1; age > 0; age--) {
      const younger = this.#nameAt(age - 1);
      if (existsSync(younger)) renameSync(younger, this.#nameAt(age));
    }
  }

  #nameAt(age: number): string {
    return age === 0 ? this.#file : `${this.#file}.${age}`;
  }
}
