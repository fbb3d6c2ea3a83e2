/** Sandbox flags for a page that nobody watches. A form only fires its event: the policy lets none be sent. */
export const UNWATCHED = 'allow-scripts allow-forms';

/**
 * The page, behind a script that waits for a port and answers on it with what `script` returns, as
 * JSON. It comes first, where the page's own policy and its unclosed tags cannot affect it.
 */
export function probedPage(html: string, script: string): string {
  const body = script.replace(/<(?=\/script|!--)/gi, '\\x3C');
  return `<script>
document.currentScript.remove();
self.focus = HTMLElement.prototype.focus = SVGElement.prototype.focus = () => {};
addEventListener('message', async ({ source, ports: [port] }) => {
  if (source !== parent || !port) return;
  try {
    port.postMessage(JSON.stringify(await (async () => {\n${body}\n})()));
  } catch {
    port.postMessage('null');
  }
});
</script>${html}`;
}
