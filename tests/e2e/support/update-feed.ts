import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

/** A feed in electron-builder's layout, on loopback. */
export class UpdateFeed {
  requests: IncomingMessage[] = [];
  /** While this is set, a download stops at a half and trickles. */
  isSlow = false;
  #server = createServer((request, response) => void this.#answer(request, response));
  #port = 0;
  #description = '';
  #file = Buffer.alloc(0);

  get url() {
    return `http://127.0.0.1:${this.#port}/releases`;
  }

  /** After `close`, it takes the same port again. */
  async open() {
    await once(this.#server.listen(this.#port, '127.0.0.1'), 'listening');
    this.#port = this.#server.address().port;
  }

  async close() {
    this.#server.closeAllConnections();
    await new Promise((resolve) => this.#server.close(resolve));
  }

  publish(version: string, file: string, served = file) {
    const sha512 = createHash('sha512').update(file).digest('base64');
    const files = [{ url: `Watchfloor-${version}.AppImage`, sha512, size: file.length }];
    this.#description = JSON.stringify({ version, files });
    this.#file = Buffer.from(served);
  }

  async #answer(request: IncomingMessage, response: ServerResponse) {
    this.requests.push(request);
    if (request.url?.includes('.yml')) response.end(this.#description);
    else await this.#sendFile(response);
  }

  async #sendFile(response: ServerResponse) {
    const file = this.#file;
    let sent = Math.ceil(file.length / 2);
    response.writeHead(200, { 'Content-Length': file.length }).write(file.subarray(0, sent));
    while (this.isSlow && !response.destroyed) {
      response.write(file.subarray(sent, ++sent));
      await sleep(100);
    }
    response.end(file.subarray(sent));
  }
}
