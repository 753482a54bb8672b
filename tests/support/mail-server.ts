import { EventEmitter, once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export interface ReceivedLetter {
  to: string;
  subject: string;
  text: string;
  /** The first link in the text. */
  link: string;
  /** That link's `token`. */
  token: string;
}

const LOGIN = { username: 'portal', password: 'p@ss/word' };

/** A real SMTP server on loopback. It wants a login, and has no mailbox called `bounce`. */
export class MailServer {
  /** Those that `nextTo` has not handed out. */
  readonly letters: ReceivedLetter[] = [];
  readonly #arrivals = new EventEmitter();
  readonly #server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password }, _session, done) {
      const isRight = username === LOGIN.username && password === LOGIN.password;
      done(isRight ? null : new Error('Wrong login'), { user: username });
    },
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith('bounce@') ? new Error('No such mailbox') : null),
    onData: (stream, { envelope }, done) => {
      simpleParser(stream).then(({ subject = '', text = '' }) => {
        const [link = ''] = /https?:\/\/\S+/.exec(text) ?? [];
        const token = URL.parse(link)?.searchParams.get('token') ?? '';
        this.letters.push({ to: envelope.rcptTo[0]?.address ?? '', subject, text, link, token });
        this.#arrivals.emit('letter');
        done();
      }, done);
    },
  });

  static async start() {
    const mail = new MailServer();
    await once(mail.#server.listen(0, '127.0.0.1'), 'listening');
    return mail;
  }

  /** For `ServedPortal.start`. */
  get serveSetup() {
    const { port } = this.#server.server.address();
    const login = `${LOGIN.username}:${encodeURIComponent(LOGIN.password)}`;
    return {
      args: ['--mail-from', 'Watchfloor <portal@watchfloor.test>'],
      env: { WATCHFLOOR_SMTP_URL: `smtp://${login}@127.0.0.1:${port}` },
    };
  }

  /** Waits for a letter to this address. */
  async nextTo(address: string): Promise<ReceivedLetter> {
    for (;;) {
      const at = this.letters.findIndex(({ to }) => to === address);
      if (at >= 0) return this.letters.splice(at, 1)[0];
      await once(this.#arrivals, 'letter');
    }
  }

  close() {
    return new Promise<void>((resolve) => this.#server.close(resolve));
  }
}
