import { z } from 'zod';
import { recordFields } from './record.ts';

export const requestFields = recordFields.extend({ status: z.string().default('New') });
