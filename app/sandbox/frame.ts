/** Frames with no origin and no network. Taking one out of the page ends all that runs in it. */
import { SANDBOX_PAGE } from '../../workers/contracts/sandbox.ts';

interface Content {
  title: string;
  html: string;
  /** Sent to the frame once it has loaded, with the port. */
  script?: string;
}

// No policy covers WebRTC in every browser.
const PRELUDE =
  '<!doctype html><script>delete self.RTCPeerConnection;delete self.webkitRTCPeerConnection</script>';

const SPAWNER = `<script>onmessage = ({ data, ports }) =>
  new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' }))).postMessage(0, ports)</script>`;

export function sandboxedFrame(content: Content, ports: MessagePort[] = []): HTMLIFrameElement {
  const frame = document.createElement('iframe');
  frame.title = content.title;
  frame.src = SANDBOX_PAGE;
  const message = { ...content, html: PRELUDE + content.html };
  frame.onload = () => frame.contentWindow?.postMessage(message, location.origin, ports);
  return frame;
}

/** Starts `script` as a worker in a hidden frame. Its first message brings the other end of `port`. */
export function sandboxedWorker(script: string): { port: MessagePort; end: () => void } {
  const { port1, port2 } = new MessageChannel();
  const frame = sandboxedFrame({ title: 'Sandbox', html: SPAWNER, script }, [port2]);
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
