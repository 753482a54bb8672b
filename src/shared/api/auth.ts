import { z } from 'zod';
import { isValidPassword, PASSWORD_HINT, PASSWORD_LENGTH } from '../password-rule.ts';
import { time } from './basics.ts';

export const SESSION_COOKIE = 'watchfloor_session';

export const SERVICE_USER_MESSAGE =
  "You are trying to log in with a service user. These users don't have access to the product. Contact your dedicated Customer Success Manager if you need assistance";

const LONGEST_ADDRESS = 254;

function required(message: string, longest = LONGEST_ADDRESS): z.ZodString {
  return z.string(message).trim().min(1, message).max(longest);
}

/** An internal domain such as `soc@lab` is as good as a public one. */
export const emailSchema = required('Email is required')
  .toLowerCase()
  .regex(z.regexes.html5Email, 'It is not an e-mail address');

export const newPasswordSchema = z
  .string('Password is required')
  .max(PASSWORD_LENGTH.most, `A password has at most ${PASSWORD_LENGTH.most} characters`)
  .refine(isValidPassword, `Password is not valid. ${PASSWORD_HINT}`);

const password = z.string('Password is required').min(1, 'Password is required').max(1024);
const code = required('Code is required');
const address = required('Email Address is required').toLowerCase();
const redirectPath = z
  .string()
  .max(2000)
  .nullish()
  .describe('The page to open after signing in. It is handed back as it came');

export const doneSchema = z.object({ ok: z.literal(true) }).meta({ id: 'Done' });
export const DONE: z.infer<typeof doneSchema> = { ok: true };

export const healthSchema = z.object({ status: z.literal('ok'), product: z.literal('watchfloor') });

export const AUTH_TYPES = ['password', '2FA', 'SAML'] as const;
export type AuthType = (typeof AUTH_TYPES)[number];

export const precheckRequestSchema = z.object({ username: address, redirect_path: redirectPath });
export const precheckSchema = z.object({
  auth_type: z.enum(AUTH_TYPES),
  redirect_path: redirectPath,
});

/** What the sign-in page shows before anyone has typed. */
export const precheckInfoSchema = z.object({
  banner: z.string(),
  support_email: z.string(),
  sends_mail: z.boolean().describe('If not, only an administrator can give a reset link'),
  auth_type: z.enum(AUTH_TYPES).optional().describe('When the query has a `username`'),
});
export type PrecheckInfo = z.infer<typeof precheckInfoSchema>;

export const loginRequestSchema = z.object({
  username: required('Username is required').toLowerCase(),
  password,
  code: z.string().trim().max(100).nullish().describe("The app's six digits, or a recovery code"),
  remember_me: z.boolean().default(false),
});
export type LoginRequest = z.infer<typeof loginRequestSchema>;

/** The session itself is in the cookie. */
export const signedInSchema = z
  .object({
    username: z.string(),
    expires_at: time,
    activation_required: z.boolean().describe('Until 2FA is set up, nothing else is allowed'),
    redirect_path: redirectPath,
  })
  .meta({ id: 'SignedIn' });
export type SignedIn = z.infer<typeof signedInSchema>;

export const samlStartRequestSchema = z.object({
  username: address,
  challenge: z
    .string()
    .regex(/^[\w-]{43}$/, 'It is not a SHA-256 digest in base64url')
    .optional()
    .describe("The SHA-256 of the caller's verifier. Without it, a cookie holds the verifier"),
  remember_me: z.boolean().default(false),
  redirect_path: redirectPath,
});
export type SamlStartRequest = z.infer<typeof samlStartRequestSchema>;
export const samlStartSchema = z.object({ redirect_url: z.url({ protocol: /^https?$/ }) });
export const samlRedeemRequestSchema = z.object({ code, verifier: z.string().max(200).optional() });

export const forgotRequestSchema = z.object({ email: required('Email is required').toLowerCase() });
export const resetTokenSchema = z.object({ email: z.string() });
export const resetRequestSchema = z.object({
  token: required('Token is required'),
  new_password: newPasswordSchema,
});

export const personSchema = z.object({
  firstname: required('Required', 100),
  lastname: required('Required', 100),
  phone: z.string().trim().max(50),
});

export const invitationSchema = z.object({
  email: z.string(),
  firstname: z.string(),
  lastname: z.string(),
  phone: z.string(),
  client: z.string(),
  external_auth: z.boolean().describe('The user signs in with SAML, and needs no password'),
});
export type Invitation = z.infer<typeof invitationSchema>;

export const registrationRequestSchema = personSchema.extend({
  phone: personSchema.shape.phone.nullish(),
  email: emailSchema.optional().describe('If given, it must be the invited address'),
  password: z.string().nullish().describe('Not needed with external authentication'),
});
export type RegistrationRequest = z.infer<typeof registrationRequestSchema>;

export const passwordChangeSchema = z.object({
  current_password: password,
  new_password: newPasswordSchema,
});

/** Changes to 2FA ask for the password again. */
export const passwordProofSchema = z.object({ password });
export const twoFactorSetupRequestSchema = z.object({
  password: password.optional().describe('Not needed in a forced activation'),
});
export const twoFactorSetupSchema = z.object({
  secret: z.string().describe('In base32, for typing'),
  uri: z.string().describe('`otpauth://`, for a QR code'),
});
export type TwoFactorSetup = z.infer<typeof twoFactorSetupSchema>;
export const twoFactorActivationRequestSchema = z.object({ code });
export const recoveryCodesSchema = z.object({
  recovery_codes: z.array(z.string()).describe('Each works once. They are never shown again'),
});
export const twoFactorActivationSchema = recoveryCodesSchema.extend({
  signed_out: z.boolean().describe('After a forced activation, the user logs in again'),
});
export type TwoFactorActivation = z.infer<typeof twoFactorActivationSchema>;

const notificationChoicesSchema = z.object({
  email_on_reply: z.boolean().describe('An e-mail when someone replies to my request'),
});

/** `GET` and `PATCH v0/account`. */
export const ownAccountSchema = z
  .object({
    email: z.string(),
    firstname: z.string(),
    lastname: z.string(),
    phone: z.string(),
    auth_type: z.enum(AUTH_TYPES),
    recovery_codes_left: z.int(),
    notifications: notificationChoicesSchema,
    sends_mail: z.boolean(),
  })
  .meta({ id: 'OwnAccount' });
export type OwnAccount = z.infer<typeof ownAccountSchema>;
export const ownAccountChangeSchema = personSchema
  .extend({ notifications: notificationChoicesSchema })
  .partial();
export type OwnAccountChange = z.infer<typeof ownAccountChangeSchema>;
