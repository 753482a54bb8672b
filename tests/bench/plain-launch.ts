/// <reference lib="dom" />
import assert from 'node:assert';
import { spawn, type ChildProcess } from 'node:child_process';
import { EventEmitter, on, once } from 'node:events';
import { Readable, Writable } from 'node:stream';

/**
 * An Electron app, started as a user would start it and asked only what a part needs, over the
 * DevTools pipe. Playwright would add its own start-up to both sides of a ratio, and makes a page
 * keep the body of every reply.
 */
export class PlainLaunch {
  readonly process: ChildProcess;
  readonly #messages = new EventEmitter();
  readonly #requests: Writable;
  #lastId = 0;

  constructor(electron: string, appFolder: string, args: string[]) {
    const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    this.process = spawn(electron, [appFolder, ...sandbox, '--remote-debugging-pipe', ...args], {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
      env: { ...process.env, WATCHFLOOR_MIRROR: 'none', ELECTRON_RUN_AS_NODE: undefined },
    });
    const [, , , requests, replies] = this.process.stdio;
    assert(requests instanceof Writable && replies instanceof Readable);
    this.#requests = requests;
    this.#listen(replies);
    this.process.once('exit', () => {
      if (this.#messages.listenerCount('error') === 0) return;
      this.#messages.emit('error', new Error('The app has ended.'));
    });
  }

  async send(method: string, params: object = {}, sessionId?: string) {
    const id = ++this.#lastId;
    const reply = once(this.#messages, `reply ${id}`, { signal: AbortSignal.timeout(60_000) });
    const message = JSON.stringify({ id, method, params, sessionId });
    this.#requests.write(`${message}\0`);
    const [{ result, error }] = await reply;
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  /** Waits for a window whose address holds the text. */
  async pageAt(address: string) {
    const changes = on(this.#messages, 'target', { signal: AbortSignal.timeout(60_000) });
    await this.send('Target.setDiscoverTargets', { discover: true });
    const { targetInfos } = await this.send('Target.getTargets');
    const isWanted = ({ url }: { url: string }) => url.includes(address);
    let target = targetInfos.find(isWanted);
    while (!target) target = (await changes.next()).value.find(isWanted);
    await changes.return?.();
    const { targetId } = target;
    const { sessionId } = await this.send('Target.attachToTarget', { targetId, flatten: true });
    return new PlainPage((method, params) => this.send(method, params, sessionId));
  }

  async close() {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return;
    this.process.kill();
    await once(this.process, 'exit');
  }

  #listen(pipe: Readable) {
    let unfinished = '';
    pipe.setEncoding('utf8').on('data', (text) => {
      const texts = (unfinished + text).split('\0');
      unfinished = texts.pop() ?? '';
      for (const message of texts.map((each) => JSON.parse(each))) {
        const { id, params } = message;
        if (id) this.#messages.emit(`reply ${id}`, message);
        else if (params?.targetInfo) this.#messages.emit('target', params.targetInfo);
      }
    });
  }
}

export class PlainPage {
  readonly send: PlainLaunch['send'];

  constructor(send: PlainLaunch['send']) {
    this.send = send;
  }

  async evaluate(expression: string) {
    const options = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', options);
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  /** Waits until a frame is drawn in which the element has a text other than `before`. */
  painted(selector: string, before?: string): Promise<string> {
    const script = `(${whenPainted.toString()})(...${JSON.stringify([selector, before])})`;
    return this.evaluate(script).catch((error) => {
      // A new window has its address while it still holds a blank page.
      if (!error.message.includes('context was destroyed')) throw error;
      return this.painted(selector, before);
    });
  }

  async press(letter: string) {
    const key = { key: letter, code: `Key${letter.toUpperCase()}` };
    await Promise.all([
      this.send('Input.dispatchKeyEvent', { type: 'keyDown', text: letter, ...key }),
      this.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key }),
    ]);
  }
}

// This runs in the page, so it can use nothing from outside itself.
function whenPainted(selector: string, before: string | null) {
  return new Promise((resolve) => {
    const look = () => {
      const text = document.querySelector(selector)?.textContent;
      if (!text || text === before) return;
      observer.disconnect();
      // A task that is posted in a frame's callback runs once that frame has been drawn.
      requestAnimationFrame(() => {
        void scheduler.postTask(() => resolve(text), { priority: 'user-blocking' });
      });
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { characterData: true, childList: true, subtree: true });
    look();
  });
}
