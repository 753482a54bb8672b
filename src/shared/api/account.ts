import { z } from 'zod';
import { MODULES, ROLES } from '../permissions.ts';
import { namedSchema } from './basics.ts';
import { balanceSchema } from './credits.ts';

export const portalSettingsSchema = z
  .object({
    banner: z.string().trim().max(300).default('').describe('A warning above every page'),
    support_email: z.email().or(z.literal('')).default(''),
    analyst_platform_url: z
      .url({ protocol: /^https?$/ })
      .or(z.literal(''))
      .default('')
      .describe("Where analysts' internal links lead"),
    low_credits: z.int().min(0).default(5),
  })
  .meta({ id: 'PortalSettings' });
export type PortalSettings = z.infer<typeof portalSettingsSchema>;

/** Who is signed in, and what they may do. */
export const accountSchema = z
  .object({
    user_id: z.int(),
    sub: z.string().describe("The user's e-mail address"),
    name: z.string(),
    role: z.enum(ROLES).describe('The widest of `roles`'),
    roles: z.array(z.enum(ROLES)),
    modules: z.array(z.enum(MODULES)),
    client: namedSchema,
    is_subclient: z.boolean(),
    subclients: z.array(namedSchema).describe('The clients that this user may act for'),
    quoins: balanceSchema,
    relevant_industry_sectors: z.array(z.string()),
    relevant_locations: z.array(z.string()),
    relevant_technologies: z.array(z.string()),
    force_2fa: z.boolean(),
    enabled_2fa: z.boolean(),
    portal: portalSettingsSchema.extend({
      is_team: z.boolean().describe('False on a workspace that only this computer uses'),
    }),
  })
  .meta({ id: 'Account' });
export type Account = z.infer<typeof accountSchema>;

export const colleaguesSchema = z.object({ data: z.array(namedSchema) });
