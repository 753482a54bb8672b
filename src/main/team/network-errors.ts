import { ApiError } from '#shared/api-error.ts';

/** Chromium's error names, and what each means to someone trying to reach a portal. */
const CAUSES: [RegExp, string][] = [
  [/INTERNET_DISCONNECTED/, 'this computer is offline'],
  [/PROXY_AUTH/, 'the proxy needs a username and password'],
  [/PROXY|TUNNEL/, 'the proxy did not connect to it'],
  [/NAME_NOT_RESOLVED|NAME_RESOLUTION/, 'its name was not found. Check the address and your VPN'],
  [
    /CONNECTION_REFUSED/,
    'it refused the connection. Check the port, and that the portal is running',
  ],
  [
    /CERT_AUTHORITY_INVALID/,
    'its certificate comes from an authority that this computer does not trust',
  ],
  [/CERT_COMMON_NAME_INVALID/, 'its certificate is for another name'],
  [/CERT_DATE_INVALID/, "its certificate has expired, or this computer's clock is wrong"],
  [/CLIENT_AUTH/, 'it asks for a client certificate'],
  [/CERT_/, 'its certificate is not valid'],
  [/SSL_/, 'it did not set up a secure connection. It may not serve HTTPS on that port'],
  [/UNSAFE_PORT/, 'its port is reserved for another protocol'],
  [/UNREACHABLE|TIMED_OUT/, 'there is no route to it. Check your network and VPN'],
  [/CONNECTION_|EMPTY_RESPONSE|NETWORK_CHANGED/, 'the connection was lost'],
];

export function unreachable(host: string, chromiumError: string): ApiError {
  const cause = CAUSES.find(([pattern]) => pattern.test(chromiumError))?.[1] ?? chromiumError;
  return new ApiError('PortalUnavailable', `${host} cannot be reached: ${cause}.`);
}
