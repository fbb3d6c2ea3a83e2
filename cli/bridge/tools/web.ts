import { checkAddress, parseAddress, spellHost, type WebRules } from '../web/address.ts';
import { download } from '../web/download.ts';
import { readable } from '../web/readable.ts';
import { defineTool } from './input.ts';
import { OWN_TOOLS, startOf, type Limits, type Output, type Tool } from './tool.ts';

const MAX_ADDRESS_LENGTH = 2000;

export function webTool(rules: WebRules, { seconds, outputBytes }: Limits): Tool {
  async function fetchPage(url: URL, signal: AbortSignal): Promise<Output> {
    const downloaded = await download(url, rules, signal).catch((thrown: unknown) => {
      signal.throwIfAborted();
      const { code } = thrown as NodeJS.ErrnoException;
      throw code ? new Error(`The page could not be fetched (${code}).`) : thrown;
    });
    // A page without a stated length seems to be whole when its connection is cut.
    signal.throwIfAborted();
    const page = readable(downloaded);
    const { text, cut } = startOf(page.text, outputBytes);
    return { text, cut: cut || page.cut, untrusted: true };
  }

  return defineTool<{ url: string }>({
    name: OWN_TOOLS.fetch,
    description: `Fetch a web page as text, from ${rules.hosts.map(spellHost).join(' or ')}.`,
    source: 'web',
    properties: {
      url: { type: 'string', description: "the page's address", maxLength: MAX_ADDRESS_LENGTH },
    },
    required: ['url'],

    check(input) {
      const url = parseAddress(input.url);
      checkAddress(url, rules);
      const perform = (signal: AbortSignal) => fetchPage(url, signal);
      return { tool: OWN_TOOLS.fetch, effect: url.href, seconds, perform };
    },
  });
}
