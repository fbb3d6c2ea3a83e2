/** Frames with no origin and no network. Taking one out of the page ends all that runs in it. */
import dashboardHash from '#embedded/dashboard-hash';
import { SANDBOX_PAGE } from '../../workers/contracts/sandbox.ts';
import { probedPage, UNWATCHED } from './probed-page.ts';

interface Content {
  title: string;
  html: string;
  runs: keyof typeof PRELUDES;
  /** Sent to the frame once it has loaded, with the port. */
  script?: string;
  /** Its sandbox flags, if not those of a page that the user sees. */
  flags?: string;
}

// A policy covers all that a script can reach but WebRTC. So none runs unasked, except Loupe's own.
const PRELUDES = {
  own: `<meta http-equiv="Content-Security-Policy" content="script-src 'sha256-${dashboardHash}'">`,
  all: '<script>delete self.RTCPeerConnection; delete self.webkitRTCPeerConnection</script>',
};

const SPAWNER = `<script>onmessage = ({ data, ports }) =>
  new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' }))).postMessage(0, ports)</script>`;

// A browser lays out no hidden frame, and stops drawing one that is off the screen.
const OUT_OF_SIGHT =
  'position: fixed; top: 0; left: 0; width: 1100px; height: 800px; z-index: -1; opacity: 0; pointer-events: none';

export function sandboxedFrame(content: Content, ports: MessagePort[] = []): HTMLIFrameElement {
  const frame = document.createElement('iframe');
  frame.title = content.title;
  frame.src = SANDBOX_PAGE;
  const message = { ...content, html: `<!doctype html>${PRELUDES[content.runs]}${content.html}` };
  frame.onload = () => frame.contentWindow?.postMessage(message, location.origin, ports);
  return frame;
}

/** Whether a page has scripts beside that of a dashboard. It only decides whether to offer them. */
export async function hasOtherScripts(page: string): Promise<boolean> {
  const [script, another] = [...page.matchAll(/<script(?![^>]*json)[^>]*>([^]*?)<\/script>/gi)];
  if (!script) return /<\w[^<>]*\son\w+=/.test(page);
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(script[1]));
  return !!another || btoa(String.fromCharCode(...new Uint8Array(hash))) !== dashboardHash;
}

/** Starts `script` as a worker in a hidden frame. Its first message brings the other end of `port`. */
export function sandboxedWorker(script: string): { port: MessagePort; end: () => void } {
  const { port1, port2 } = new MessageChannel();
  const frame = sandboxedFrame({ title: 'Sandbox', html: SPAWNER, runs: 'all', script }, [port2]);
  frame.hidden = true;
  document.body.append(frame);
  return {
    port: port1,
    end() {
      port1.close();
      frame.remove();
    },
  };
}

/** Opens the page out of sight. `reply` is the JSON of what `script` returns, or whatever the page sends. */
export function probingFrame(
  page: string,
  script: string,
): { reply: Promise<unknown>; end: () => void } {
  const { port1, port2 } = new MessageChannel();
  const html = probedPage(page, script);
  const frame = sandboxedFrame({ title: 'Sandbox', html, runs: 'all', flags: UNWATCHED }, [port2]);
  frame.style.cssText = OUT_OF_SIGHT;
  frame.inert = true;
  frame.tabIndex = -1;
  document.body.append(frame);
  return {
    reply: new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data))),
    end() {
      port1.close();
      frame.remove();
    },
  };
}
