import { Fault } from './failure.ts';

/** Browser storage belongs to the origin, so this never changes. */
export const DEFAULT_PORT = 4851;

/** Where `loupe serve` has the app. A bridge allows these without being told. */
export const DEFAULT_ORIGINS = [
  `http://127.0.0.1:${DEFAULT_PORT}`,
  `http://localhost:${DEFAULT_PORT}`,
];

/** The address without a closing slash, if it is on this machine. */
export function loopbackUrl(address: string): string {
  const text = address.trim();
  const withScheme = text.includes('://') ? text : `http://${text}`;
  if (!URL.canParse(withScheme)) {
    throw new Fault('not-loopback', `"${text}" is no address. Try http://127.0.0.1:8080/v1.`);
  }
  const url = new URL(withScheme);
  // A content security policy cannot name an IPv6 address; the browser tries ::1 for localhost.
  if (url.hostname === '[::1]') url.hostname = 'localhost';
  const isLoopback = ['127.0.0.1', 'localhost'].includes(url.hostname);
  if (!isLoopback || !['http:', 'https:'].includes(url.protocol) || url.username || url.password) {
    throw new Fault(
      'not-loopback',
      `${text} is not a plain loopback address. Loupe talks only to this machine: use http://127.0.0.1:PORT or http://localhost:PORT.`,
    );
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}
