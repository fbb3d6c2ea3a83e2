/** A GET with node:http, because fetch cannot be tied to the addresses that were checked. */
import { get as getHttp, type IncomingMessage } from 'node:http';
import { get as getHttps } from 'node:https';
import type { LookupFunction } from 'node:net';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { abortable } from '../../../workers/contracts/abort.ts';
import { messageOf } from '../../../workers/contracts/failure.ts';
import { Refusal } from '../tools/tool.ts';
import { addressesOf, checkAddress, type WebRules } from './address.ts';

const MAX_REDIRECTS = 5;
const MAX_PAGE_BYTES = 2_000_000;
const REDIRECTS = [301, 302, 303, 307, 308];

const HEADERS = {
  'User-Agent': 'loupe-bridge',
  Accept: 'text/html, text/*;q=0.9, */*;q=0.1',
  'Accept-Encoding': 'gzip, br',
};

const UNPACKERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

export interface Download {
  contentType: string | undefined;
  bytes: Buffer;
  cut: boolean;
}

async function get(url: URL, rules: WebRules, signal: AbortSignal): Promise<IncomingMessage> {
  const addresses = await abortable(addressesOf(url, rules), signal);
  const [first] = addresses;
  if (!first) throw new Error(`${url.hostname} has no address.`);
  // A second lookup could give another answer than the one that was checked.
  const lookup: LookupFunction = (_name, { all }, answer) =>
    process.nextTick(() => answer(null, all ? addresses : first.address, first.family));
  const send = url.protocol === 'https:' ? getHttps : getHttp;
  return new Promise((resolve, reject) => {
    send(url, { headers: HEADERS, agent: false, lookup, signal }, resolve).on('error', reject);
  });
}

/** The limit counts unpacked bytes, so a small archive cannot fill the memory. */
async function bodyOf(response: IncomingMessage): Promise<Download> {
  const unpacker = UNPACKERS.get(response.headers['content-encoding']?.toLowerCase() ?? '');
  // The loop below gets the pipeline's errors.
  const body: Readable = unpacker ? pipeline(response, unpacker(), () => undefined) : response;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_PAGE_BYTES) break;
  }
  return {
    contentType: response.headers['content-type'],
    bytes: Buffer.concat(chunks, Math.min(size, MAX_PAGE_BYTES)),
    cut: size > MAX_PAGE_BYTES,
  };
}

function redirectTarget(from: URL, location: string, rules: WebRules): URL {
  const url = URL.parse(location, from.href);
  if (!url) throw new Error('The page redirects to something that is no address.');
  try {
    checkAddress(url, rules);
  } catch (thrown) {
    throw new Refusal(`The page redirects elsewhere. ${messageOf(thrown)}`);
  }
  return url;
}

/** The caller has checked the first address. No error repeats a site's own words. */
export async function download(start: URL, rules: WebRules, signal: AbortSignal) {
  let url = start;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await get(url, rules, signal);
    try {
      const { statusCode = 0, headers } = response;
      if (statusCode >= 200 && statusCode < 300) return await bodyOf(response);
      if (!REDIRECTS.includes(statusCode) || headers.location === undefined) {
        throw new Error(`${url.host} answered with status ${statusCode}.`);
      }
      url = redirectTarget(url, headers.location, rules);
    } finally {
      response.destroy();
    }
  }
  throw new Error(`The page redirects more than ${MAX_REDIRECTS} times.`);
}
