import { defaultClientConditions, defineConfig, type Plugin } from 'vite';

/** On the document alone: the world's worker compiles its hooks, so a site-wide header would break it. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  // The dev server needs inline styles and a socket.
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`,
    ),
};

export default defineConfig({
  base: './',
  plugins: [contentSecurityPolicy],
  resolve: { conditions: ['source', ...defaultClientConditions] },
  worker: { format: 'es' },
  build: { target: ['es2022', 'safari16.4'], chunkSizeWarningLimit: 1000 },
});
