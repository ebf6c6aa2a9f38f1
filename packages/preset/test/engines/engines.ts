import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { hasBrowser, launchChromium } from '@splodge/chromium';
import { onTestFinished } from 'vitest';

const isInstalled = (command) => !spawnSync(command, ['--version'], { input: '' }).error;
const FIREFOX = ['firefox-esr', 'firefox'].find(isInstalled);
/** With no name lookups, Firefox cannot call home. */
const OFFLINE = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n';

function scratch(name, content) {
  const folder = mkdtempSync(join(tmpdir(), 'splodge-engine-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  writeFileSync(join(folder, name), content);
  return { folder, file: join(folder, name) };
}

const inShell = (command, print) => async (script, expression) => {
  const { file } = scratch('run.cjs', `${script};\n${print}(${expression});`);
  return (await promisify(execFile)(command, [file])).stdout;
};

async function inChromium(script, expression) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: script });
  return page.evaluate(expression);
}

/** Playwright drives only its own build of Firefox, so the page posts its answer back. */
async function inFirefox(script, expression) {
  const worker = `try { ${script};\npostMessage(${expression}); } catch (error) { postMessage(JSON.stringify(String(error))); }`;
  const html = `<script>new Worker('/worker.js').onmessage = ({ data }) => fetch('/', { method: 'POST', body: data })</script>`;
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') server.emit('answer', await text(request));
    const [type, body] = request.url === '/worker.js' ? ['javascript', worker] : ['html', html];
    response.setHeader('Content-Type', `text/${type}; charset=utf-8`).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { folder } = scratch('user.js', OFFLINE);
  const url = `http://127.0.0.1:${server.address().port}/`;
  const firefox = spawn(
    FIREFOX ?? 'firefox',
    ['--headless', '--no-remote', '--profile', folder, url],
    {
      stdio: 'ignore',
      env: { ...process.env, HOME: folder },
    },
  );
  const ended = once(firefox, 'exit');
  onTestFinished(async () => {
    firefox.kill();
    server.close().closeAllConnections();
    await ended;
  });
  const [answer] = await Promise.race([
    once(server, 'answer'),
    ended.then(() => ['"Firefox quit"']),
  ]);
  return answer;
}

/** Each runs a script, and gives the text of an expression. In CI none may be missing. */
export const ENGINES = [
  { name: 'Node', isHere: true, run: inShell(process.execPath, 'console.log') },
  { name: 'Chromium', isHere: hasBrowser, run: inChromium },
  { name: 'Firefox', isHere: Boolean(process.env.CI || FIREFOX), run: inFirefox },
  {
    name: 'JavaScriptCore',
    isHere: Boolean(process.env.CI) || isInstalled('jsc'),
    run: inShell('jsc', 'print'),
  },
];
