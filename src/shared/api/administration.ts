import { z } from 'zod';
import { MODULES, ROLES } from '../permissions.ts';
import { isPrivateChannel } from '../private-channel.ts';
import { portalSettingsSchema } from './account.ts';
import { AUTH_TYPES, emailSchema } from './auth.ts';
import { listQuerySchema, namedSchema, time } from './basics.ts';
import { balanceSchema } from './credits.ts';

const name = z.string().trim().min(1, 'Required').max(100);
const personName = z.string().trim().max(100);

export const searchQuerySchema = listQuerySchema.pick({ start: true, length: true }).extend({
  q: z.string().trim().max(200).default('').describe('Text to look for'),
  client_id: z.coerce.number().int().optional(),
});
export type SearchQuery = z.infer<typeof searchQuerySchema>;

export const userSchema = z
  .object({
    id: z.int(),
    email: z.string(),
    name: z.string(),
    firstname: z.string(),
    lastname: z.string(),
    phone: z.string(),
    role: z.enum(ROLES),
    client: namedSchema,
    status: z.enum(['invited', 'active', 'disabled']),
    auth_type: z.enum(AUTH_TYPES),
    force_2fa: z.boolean(),
    enabled_2fa: z.boolean(),
    created_at: time,
    signed_in_at: time.nullable(),
  })
  .meta({ id: 'User' });
export type ListedUser = z.infer<typeof userSchema>;

export const newUserSchema = z.object({
  email: emailSchema,
  role: z.enum(ROLES),
  client_id: z.int(),
  firstname: personName.default(''),
  lastname: personName.default(''),
  force_2fa: z.boolean().default(false),
});
export type NewUser = z.infer<typeof newUserSchema>;

export const userChangeSchema = z
  .strictObject({
    role: z.enum(ROLES),
    client_id: z.int(),
    firstname: personName,
    lastname: personName,
    force_2fa: z.boolean(),
    disabled: z.boolean(),
  })
  .partial();
export type UserChange = z.infer<typeof userChangeSchema>;

/** An invitation or a reset link. */
export const deliverySchema = z
  .object({
    mailed: z.boolean(),
    link: z.string().nullable().describe('To copy and pass on, when it was not mailed'),
    mail_error: z.string().nullable().describe('Why the mail server did not take it'),
    expires_at: time,
  })
  .meta({ id: 'Delivery' });
export type Delivery = z.infer<typeof deliverySchema>;

export const invitedUserSchema = userSchema.extend({
  invitation: deliverySchema.nullable().describe('A service user gets none'),
});

export const apiTokenSchema = z
  .object({
    id: z.int(),
    name: z.string(),
    created_at: time,
    expires_at: time,
    used_at: time.nullable().describe('To the nearest few minutes'),
  })
  .meta({ id: 'ApiToken' });
export type ApiToken = z.infer<typeof apiTokenSchema>;
export const newApiTokenSchema = z.object({
  name,
  days: z.int().min(1).max(3650).default(365).describe('How long it lasts'),
});
export const issuedApiTokenSchema = apiTokenSchema.extend({
  token: z.string().describe('For `Authorization: Bearer`. It is never shown again'),
});

export const samlSettingsSchema = z
  .object({
    // The desktop opens nothing else, so any other would lock the client's users out.
    entry_point: z
      .string()
      .trim()
      .refine(isPrivateChannel, 'Give an address that starts with https://')
      .describe("The provider's sign-in URL"),
    issuer: z.string().trim().min(1, 'Required').max(1024).describe("The provider's entity id"),
    certificate: z
      .string()
      .trim()
      .min(1, 'Required')
      .max(20_000)
      .describe('Its signing certificate as PEM; several, while one replaces another'),
  })
  .meta({ id: 'SamlSettings' });
export type SamlSettings = z.infer<typeof samlSettingsSchema>;

export const clientSchema = z
  .object({
    id: z.int(),
    name: z.string(),
    parent_id: z.int().nullable().describe('The managed-service provider that acts for it'),
    modules: z.array(z.enum(MODULES)),
    saml: samlSettingsSchema.nullable(),
    service_provider: z
      .object({ entity_id: z.string(), acs_url: z.string() })
      .nullable()
      .describe('What the identity provider needs. The entity id is also the URL of the metadata'),
    users: z.int(),
    quoins: balanceSchema,
  })
  .meta({ id: 'Client' });
export type ListedClient = z.infer<typeof clientSchema>;

export const clientChangeSchema = z
  .strictObject({
    name,
    parent_id: z.int().nullable(),
    modules: z.array(z.enum(MODULES)).describe('A new client has all of them by default'),
    saml: samlSettingsSchema.nullable(),
  })
  .partial();
export type ClientChange = z.infer<typeof clientChangeSchema>;
export const newClientSchema = clientChangeSchema.extend({ name });
export type NewClient = z.infer<typeof newClientSchema>;

export const AUDIT_ACTIONS = [
  'signed_in',
  'sign_in_failed',
  'signed_out',
  'registered',
  'password_changed',
  'password_reset',
  'reset_requested',
  '2fa_enabled',
  '2fa_removed',
  'recovery_codes_renewed',
  'user_added',
  'user_changed',
  'invitation_sent',
  'api_token_issued',
  'api_token_revoked',
  'client_added',
  'client_changed',
  'settings_changed',
  'credits_granted',
  'exported',
] as const;
export type AuditAction = (typeof AUDIT_ACTIONS)[number];

export const auditEntrySchema = z
  .object({
    id: z.int(),
    created_at: time,
    action: z.enum(AUDIT_ACTIONS),
    actor: z.string().describe('Who did it; empty if nobody was signed in'),
    subject: z.string().describe('Whom or what it was done to'),
    detail: z.string(),
    client_id: z.int().nullable(),
    address: z.string().nullable().describe('The IP address that asked'),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.infer<typeof auditEntrySchema>;
export const auditQuerySchema = searchQuerySchema.extend({
  action: z.enum(AUDIT_ACTIONS).optional(),
});
export type AuditQuery = z.infer<typeof auditQuerySchema>;

const settings = portalSettingsSchema.shape;

/** Without the defaults, which would overwrite whatever is left out. */
export const portalSettingsChangeSchema = z
  .strictObject({
    banner: settings.banner.unwrap(),
    support_email: settings.support_email.unwrap(),
    analyst_platform_url: settings.analyst_platform_url.unwrap(),
    low_credits: settings.low_credits.unwrap(),
  })
  .partial();
export type PortalSettingsChange = z.infer<typeof portalSettingsChangeSchema>;

export const mailStatusSchema = z.object({
  server: z.string().nullable().describe('Host and port; null if the portal sends no mail'),
  from: z.string().nullable(),
});
