import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { z } from 'zod';
import { messageOf, parseInput } from '#shared/api-error.ts';
import { faultOf } from '#shared/fault.ts';
import { REQUEST_CHANNEL } from '#shared/ipc-channels.ts';
import { REQUEST_SCHEMAS } from '#shared/ipc.ts';
import type { Outcome, ReplyOf, RequestChannel, RequestOf } from '#shared/ipc.ts';
import { log } from '../diagnostics/log.ts';
import { isAppUrl } from './app-url.ts';

export type RequestHandlers<Sender> = {
  [Channel in RequestChannel]: (
    argument: RequestOf<Channel>,
    sender: Sender,
  ) => ReplyOf<Channel> | Promise<ReplyOf<Channel>>;
};

const channelSchema = z.keyof(z.object(REQUEST_SCHEMAS));
const schemas: { [Channel in RequestChannel]: z.ZodType<RequestOf<Channel>> } = REQUEST_SCHEMAS;

/** The one door from windows to the main process. It checks the sender, the name and the argument. */
export function handleRequests<Sender>(
  handlers: Partial<RequestHandlers<Sender>>,
  senderOf: (contents: WebContents) => Sender | undefined,
): void {
  const call = <Channel extends RequestChannel>(
    channel: Channel,
    argument: unknown,
    sender: Sender,
  ): unknown => {
    const handle = handlers[channel];
    if (!handle) throw new Error(`This window cannot ask for ${channel}.`);
    return handle(parseInput(schemas[channel], argument), sender);
  };

  ipcMain.handle(
    REQUEST_CHANNEL,
    async (event, name: unknown, argument: unknown): Promise<Outcome<unknown>> => {
      try {
        const sender = isFromOurPage(event) ? senderOf(event.sender) : undefined;
        if (!sender) throw new Error('The request did not come from a Watchfloor window.');
        return { value: await call(parseInput(channelSchema, name), argument, sender) };
      } catch (error) {
        const { data: channel } = channelSchema.safeParse(name);
        if (channel) log({ event: 'desktop-request-failed', channel, fault: faultOf(error) });
        return { error: messageOf(error) };
      }
    },
  );
}

function isFromOurPage({ senderFrame: frame }: IpcMainInvokeEvent): boolean {
  return frame !== null && frame.parent === null && isAppUrl(frame.url);
}
