import type { RouteObject } from 'react-router-dom';
import { PublicFrame } from '../public-frame.tsx';

export const SIGN_IN_ROUTES: RouteObject[] = [
  {
    element: <PublicFrame />,
    children: [
      {
        path: 'login',
        lazy: {
          Component: async () =>
            (await import('#renderer/features/sign-in/login-page.tsx')).LoginPage,
        },
      },
      {
        path: 'register',
        lazy: {
          Component: async () =>
            (await import('#renderer/features/sign-in/register-page.tsx')).RegisterPage,
        },
      },
      {
        path: 'forgotpassword',
        lazy: {
          Component: async () =>
            (await import('#renderer/features/sign-in/forgot-page.tsx')).ForgotPage,
        },
      },
      {
        path: 'resetpassword',
        lazy: {
          Component: async () =>
            (await import('#renderer/features/sign-in/reset-page.tsx')).ResetPage,
        },
      },
      {
        path: 'activate2fa',
        lazy: {
          Component: async () =>
            (await import('#renderer/features/sign-in/activate-page.tsx')).ActivatePage,
        },
      },
    ],
  },
];
