/** Chromium's and Node's names for a failed connection, and what each means to the user. */
const CAUSES: [RegExp, string][] = [
  [/INTERNET_DISCONNECTED/, 'this computer is offline'],
  [/PROXY_AUTH/, 'the proxy needs a username and password'],
  [/PROXY|TUNNEL/, 'the proxy did not connect to it'],
  [
    /NAME_NOT_RESOLVED|NAME_RESOLUTION|ENOTFOUND|EAI_AGAIN/,
    'its name was not found. Check the address and your VPN',
  ],
  [
    /CONNECTION_REFUSED|ECONNREFUSED/,
    'it refused the connection. Check the port, and that the server is running',
  ],
  [
    /CERT_AUTHORITY_INVALID|SELF_SIGNED|UNABLE_TO_(?:VERIFY|GET_ISSUER)/,
    'its certificate comes from an authority that this computer does not trust',
  ],
  [/CERT_(?:COMMON_|ALT)NAME_INVALID/, 'its certificate is for another name'],
  [
    /CERT_DATE_INVALID|CERT_HAS_EXPIRED/,
    "its certificate has expired, or this computer's clock is wrong",
  ],
  [/CLIENT_AUTH/, 'it asks for a client certificate'],
  [/CERT_/, 'its certificate is not valid'],
  [/SSL_/, 'it did not set up a secure connection. It may not serve HTTPS on that port'],
  [/UNSAFE_PORT|bad port/, 'its port is reserved for another protocol'],
  [/UNREACH|TIMED_?OUT|CONNECT_TIMEOUT/, 'there is no route to it. Check your network and VPN'],
  [
    /CONNECTION_|EMPTY_RESPONSE|NETWORK_CHANGED|LENGTH_MISMATCH|INCOMPLETE_CHUNKED|ECONNRESET|UND_ERR_SOCKET/,
    'the connection was lost',
  ],
];

export function networkCause(errorName: string): string {
  return CAUSES.find(([pattern]) => pattern.test(errorName))?.[1] ?? errorName;
}
