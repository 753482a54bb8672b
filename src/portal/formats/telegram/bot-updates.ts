import { z } from 'zod';
import { propertyOf } from '#shared/properties.ts';
import { checkEach, type Format } from '../format.ts';
import { listSchema } from '../reading/list-schema.ts';
import { proseSchema } from '../reading/text-schemas.ts';
import { draftsOfPosts, unixTimeSchema, type ChatPost } from './chat-post.ts';

const entitiesSchema = listSchema(z.object({ url: proseSchema }));
const postSchema = z.object({
  message_id: z.coerce.number().int(),
  date: unixTimeSchema,
  edit_date: unixTimeSchema.nullish(),
  chat: z.object({ id: z.coerce.string(), title: proseSchema, username: proseSchema }),
  author_signature: proseSchema,
  text: proseSchema,
  caption: proseSchema,
  entities: entitiesSchema,
  caption_entities: entitiesSchema,
  document: z.object({ file_name: proseSchema }).nullish(),
});

/** A reply to the Bot API's `getUpdates`. What people write to the bot itself is left out. */
export const telegramUpdates: Format = {
  name: 'Telegram updates',
  read({ json }) {
    const updates = propertyOf(json, 'result');
    if (!Array.isArray(updates) || !updates.some((each) => propertyOf(each, 'update_id'))) {
      return undefined;
    }
    const written = updates.flatMap(
      (update) =>
        propertyOf(update, 'channel_post') ?? propertyOf(update, 'edited_channel_post') ?? [],
    );
    const { valid, skipped } = checkEach(written, postSchema, (_, index) => `post ${index + 1}`);
    const posts = valid.map(({ value, original }) => postOf(value, original));
    return draftsOfPosts(posts, skipped, []);
  },
};

function postOf(post: z.infer<typeof postSchema>, original: unknown): ChatPost {
  const { chat, message_id: id } = post;
  const links = [...post.entities, ...post.caption_entities].map(({ url }) => url);
  return {
    chatId: chat.id,
    chatTitle: chat.title,
    id,
    date: post.date,
    editedAt: post.edit_date ?? undefined,
    author: post.author_signature ?? chat.title,
    text: post.text ?? post.caption ?? '',
    extras: [...links, post.document?.file_name],
    link: chat.username && `https://t.me/${chat.username}/${id}`,
    original,
  };
}
