import { z } from 'zod';
import { propertyOf, textOf } from '#shared/properties.ts';
import { countOf } from '#shared/words.ts';
import { checkEach, type Format, type Problem } from '../format.ts';
import { readDate } from '../reading/dates.ts';
import { proseSchema } from '../reading/text-schemas.ts';
import { draftsOfPosts, unixTimeSchema, type ChatPost } from './chat-post.ts';

const SHARED_CHAT = /^(?:public|private)_(?:channel|supergroup|group)$/;
const OWN_CHAT = /^(?:personal_chat|bot_chat|saved_messages)$/;

const chatIdSchema = z.union([z.string(), z.number()]);
const pieceSchema = z.union([
  z.string().transform((text) => ({ text, href: undefined })),
  z.object({ text: z.string(), href: proseSchema }),
]);
const messageSchema = z.object({
  id: z.coerce.number().int(),
  date: proseSchema,
  date_unixtime: unixTimeSchema.nullish(),
  edited_unixtime: unixTimeSchema.nullish(),
  from: proseSchema,
  author: proseSchema,
  file_name: proseSchema,
  text: z.preprocess((text) => [text ?? []].flat(), z.array(pieceSchema)),
});

/** Telegram Desktop's `result.json`, of one chat or of a whole account. */
export const telegramExport: Format = {
  name: 'Telegram Desktop export',
  read({ json }) {
    const listed = ['chats', 'left_chats'].flatMap(
      (name) => propertyOf(propertyOf(json, name), 'list') ?? [],
    );
    const all = (isChat(json) ? [json] : listed).filter(isChat);
    if (all.length === 0) return undefined;
    // Whoever exports an account is after its channels, and not their own conversations.
    const chats = all.filter(
      (chat) => chat === json || SHARED_CHAT.test(textOf(chat, 'type') ?? ''),
    );
    const own = all.length - chats.length;
    const notes = own > 0 ? [`Left out ${countOf(own, 'private conversation')}.`] : [];
    const read = chats.map(readChat);
    const posts = read.flatMap((chat) => chat.posts);
    if (posts.some(({ original }) => !propertyOf(original, 'date_unixtime'))) {
      notes.push('This export gives times with no zone. They were read as UTC.');
    }
    return draftsOfPosts(
      posts,
      read.flatMap(({ skipped }) => skipped),
      notes,
    );
  },
};

function isChat(value: unknown): boolean {
  const type = textOf(value, 'type') ?? '';
  const isKnownType = SHARED_CHAT.test(type) || OWN_CHAT.test(type);
  return isKnownType && Array.isArray(propertyOf(value, 'messages'));
}

function readChat(chat: unknown): { posts: ChatPost[]; skipped: Problem[] } {
  const chatTitle = textOf(chat, 'name');
  const chatId = String(chatIdSchema.safeParse(propertyOf(chat, 'id')).data ?? chatTitle);
  const messages = [propertyOf(chat, 'messages')].flat();
  const written = messages.filter((message) => textOf(message, 'type') !== 'service');
  const { valid, skipped } = checkEach(written, messageSchema, (_, at) => `message ${at + 1}`);

  const posts: ChatPost[] = [];
  for (const { value: message, original } of valid) {
    const date = message.date_unixtime ?? readDate(message.date ?? '');
    if (!date) {
      skipped.push({ record: `message ${message.id}`, reason: 'It has no date' });
      continue;
    }
    const text = message.text.map((piece) => piece.text).join('');
    posts.push({
      chatId,
      chatTitle,
      id: message.id,
      date,
      editedAt: message.edited_unixtime ?? undefined,
      author: message.author ?? message.from,
      text,
      extras: [...message.text.map(({ href }) => href), message.file_name],
      // In pieces, a password can be parted from its label, and would then go unmasked.
      original: Object.assign({}, original, { text, text_entities: undefined }),
    });
  }
  return { posts, skipped };
}
