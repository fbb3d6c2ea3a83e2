/** Which addresses may be fetched. */
import type { LookupAddress } from 'node:dns';
import { BlockList, isIP } from 'node:net';
import { quoted, Refusal } from '../tools/tool.ts';

export interface Host {
  name: string;
  /** Null stands for the usual port of http and of https. */
  port: number | null;
}

export interface WebRules {
  hosts: Host[];
  ownPort: () => number;
  resolve: (name: string) => Promise<LookupAddress[]>;
}

const LOCAL = new BlockList();
LOCAL.addSubnet('0.0.0.0', 8);
LOCAL.addSubnet('127.0.0.0', 8);
LOCAL.addSubnet('169.254.0.0', 16);
LOCAL.addSubnet('::', 127, 'ipv6');
LOCAL.addSubnet('fe80::', 10, 'ipv6');

function isLocal(address: string): boolean {
  const family = isIP(address);
  return family !== 0 && LOCAL.check(address, family === 4 ? 'ipv4' : 'ipv6');
}

const bareHost = ({ hostname }: URL) => hostname.replace(/^\[|\]$/g, '');
const portOf = ({ port, protocol }: URL) => Number(port || (protocol === 'https:' ? 443 : 80));

export function parseHost(written: string): Host | null {
  const [, name, port] = /^([^\s/\\:@*?#]+|\[[\da-f:.]+\])(?::(\d+))?$/i.exec(written) ?? [];
  const url = name ? URL.parse(`http://${written}`) : null;
  return url && { name: url.hostname, port: port ? Number(port) : null };
}

export const spellHost = ({ name, port }: Host) => (port === null ? name : `${name}:${port}`);

export function parseAddress(written: string): URL {
  const text = written.trim();
  const url = URL.parse(/^[a-z][a-z\d+.-]*:\/\//i.test(text) ? text : `https://${text}`);
  if (!url) throw new Refusal(`${quoted(written)} is not a web address.`);
  // It is never sent, so the user should not be asked to approve it.
  url.hash = '';
  return url;
}

/** Goes by the address alone: even a DNS lookup could carry data out before the user agrees. */
export function checkAddress(url: URL, { hosts, ownPort }: WebRules): void {
  if (!/^https?:$/.test(url.protocol)) throw new Refusal('Only http and https can be fetched.');
  if (url.username || url.password) {
    throw new Refusal('An address must not hold a user name or a password.');
  }
  const isListed = hosts.some(
    ({ name, port }) => name === url.hostname && (port === null ? !url.port : port === portOf(url)),
  );
  if (!isListed) {
    const allowed = hosts.map(spellHost).join(', ');
    throw new Refusal(`The host ${quoted(url.host)} is not allowed. Allowed: ${allowed}`);
  }
  if (portOf(url) === ownPort() && (url.hostname === 'localhost' || isLocal(bareHost(url)))) {
    throw new Refusal('The bridge does not fetch from itself.');
  }
}

/** Where to connect. Only a host that is listed as `localhost`, or by its number, may be local. */
export async function addressesOf(url: URL, { resolve }: WebRules): Promise<LookupAddress[]> {
  const name = bareHost(url);
  if (isIP(name)) return [{ address: name, family: isIP(name) }];
  const addresses = await resolve(name);
  if (name !== 'localhost' && addresses.some(({ address }) => isLocal(address))) {
    throw new Refusal(`${name} leads to a loopback or link-local address.`);
  }
  return addresses;
}
