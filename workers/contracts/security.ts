/** The headers of every response. `loupe serve` sends them, and the service worker adds them. */
import { SANDBOX_PAGE } from './sandbox.ts';

const LOOPBACK = ['http', 'https']
  .flatMap((scheme) => [`${scheme}://127.0.0.1:*`, `${scheme}://localhost:*`])
  .join(' ');

const MODEL_HOSTS = [
  // The hub redirects to hosts that change.
  'https://huggingface.co https://*.huggingface.co https://*.hf.co',
  // WebLLM's compiled libraries, and the list of their sizes and hashes.
  'https://raw.githubusercontent.com/mlc-ai/ https://api.github.com/repos/mlc-ai/',
].join(' ');

export const POLICIES = {
  page: [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data:",
    "frame-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ],
  agent: ["default-src 'none'", "script-src 'self' 'wasm-unsafe-eval'"],
  inference: [
    "default-src 'none'",
    "script-src 'self' blob: 'wasm-unsafe-eval'",
    // Firefox holds the static imports of a module worker to this directive.
    "worker-src 'self' blob:",
    `connect-src 'self' blob: data: ${LOOPBACK}`,
  ],
  download: [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    `connect-src 'self' ${MODEL_HOSTS} ${LOOPBACK}`,
  ],
  bridge: ["default-src 'none'", "script-src 'self'", `connect-src ${LOOPBACK}`],
  /** Whatever is in it may run, and nothing can be loaded from outside it. */
  sandbox: [
    "default-src 'none'",
    "script-src 'unsafe-inline' blob: 'wasm-unsafe-eval'",
    "style-src 'unsafe-inline'",
    'img-src blob: data:',
    'font-src data:',
    'connect-src blob: data:',
    'worker-src blob:',
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ],
  sw: ["default-src 'none'", "script-src 'self'", "connect-src 'self'"],
} as const;

/** A worker takes its policy from the response that carried its script, so the path decides. */
function threadOf(pathname: string): keyof typeof POLICIES {
  if (pathname.endsWith(`/${SANDBOX_PAGE}`)) return 'sandbox';
  const threads = ['agent', 'inference', 'download', 'bridge', 'sw'] as const;
  return threads.find((thread) => pathname.endsWith(`/${thread}.js`)) ?? 'page';
}

export function securityHeaders(pathname: string, userAgent: string): Record<string, string> {
  // Only `credentialless` lets a connection test tell a CORS refusal from a closed port. WebKit
  // does not know it, and would refuse to start the worker.
  const mayProbe = threadOf(pathname) === 'inference' && userAgent.includes('Chrome/');
  const isSandbox = threadOf(pathname) === 'sandbox';
  const framing = `frame-ancestors ${isSandbox ? "'self'" : "'none'"}`;
  return {
    'Content-Security-Policy': [...POLICIES[threadOf(pathname)], framing].join('; '),
    // Where a browser knows it, this also closes what no policy covers: WebRTC, and hints to connect.
    ...(isSandbox && { 'Connection-Allowlist': '()', 'X-DNS-Prefetch-Control': 'off' }),
    // These two give cross-origin isolation, without which WebAssembly has one thread.
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': mayProbe ? 'credentialless' : 'require-corp',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  };
}
