import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** On the document alone: the world's worker compiles its hooks, so a site-wide header would break it. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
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

const installable = VitePWA({
  // Nothing ever answers the prompt, so an update waits until every tab has closed.
  registerType: 'prompt',
  injectRegister: false,
  manifest: {
    name: 'Splodge',
    short_name: 'Splodge',
    description: 'A drawing app for young children in which the paper is real.',
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: '#dfa968',
    background_color: '#dfa968',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  includeManifestIcons: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,wasm,svg,png}'],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    ignoreURLParametersMatching: [/./],
    // Other pages may live beneath the app's path, such as the sandbox.
    navigateFallback: null,
  },
});

/** A minifier leaves strings alone, so this takes the comments and indents out of those marked as GLSL. */
const leanShaders: Plugin = {
  name: 'lean-shaders',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { code: '/* glsl */' },
    handler: (code) =>
      code.replace(/\/\* glsl \*\/ `[^`]*`/g, (glsl) => glsl.replace(/\n(\s|\/\/.*\n)+/g, '\n')),
  },
};

/** A plugin imports the whole of its `package.json`, and `fromPackage` reads only these fields. */
const leanManifests: Plugin = {
  name: 'lean-manifests',
  enforce: 'pre',
  transform(code, id) {
    if (!/\/packages\/plugin-[^/]+\/package\.json$/.test(id)) return undefined;
    const { version, peerDependencies, peerDependenciesMeta } = JSON.parse(code);
    return JSON.stringify({ version, peerDependencies, peerDependenciesMeta });
  },
};

/** A catalogue, as its source or as the module that esbuild makes of it. */
const CATALOGUE = /\/translations\/([a-z]{2,3})\.json$|\/([a-z]{2})-[A-Z\d]{8}\.js$/;

/** The app's catalogue and every plugin's come in one request. */
function languageChunk(module: string): string | null {
  const [, source, built] = CATALOGUE.exec(module) ?? [];
  return source || built ? `language-${source ?? built}` : null;
}

export default defineConfig({
  base: './',
  plugins: [contentSecurityPolicy, installable, leanShaders],
  resolve: { conditions: ['source', ...defaultClientConditions] },
  // The app sends a page's lines with its command, so the worker can start without every drawing.
  define: { SPLODGE_OMIT_DRAWINGS: true },
  worker: {
    format: 'es',
    plugins: () => [leanManifests],
    rolldownOptions: { output: { comments: false } },
  },
  build: {
    target: ['es2022', 'safari16.4'],
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: {
        codeSplitting: {
          // esbuild's helpers would otherwise join a language, which the whole app would then import.
          includeDependenciesRecursively: false,
          groups: [
            { name: languageChunk, debugName: 'languages' },
            // All that the app starts with compresses best as one file.
            { name: 'app', tags: ['$initial'] },
          ],
        },
      },
    },
    // Minifying strips the libraries' notices, and Mediabunny's licence asks for its own to be kept.
    license: { fileName: 'licences.txt' },
  },
});
