// src/zzb.ts
import { readFileSync, writeFileSync } from "node:fs";

// src/browser/site.ts
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

// ../../packages/chromium/src/find.ts
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
var HOW_TO_GET_CHROMIUM = "install Chromium, Chrome or Edge, or set SPLODGE_CHROMIUM to the full path of one";
var COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "msedge"
];
var MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
var WINDOWS_APPS = [
  "Chromium/Application/chrome.exe",
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe"
];
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
function within(folders, names) {
  return names.flatMap((name) => folders.flatMap((folder) => folder ? join(folder, name) : []));
}
function placesToLook(env, platform) {
  if (env.SPLODGE_CHROMIUM) return [env.SPLODGE_CHROMIUM];
  const path = (env.PATH ?? "").split(delimiter);
  if (platform === "win32") {
    const commands = COMMANDS.map((command) => `${command}.exe`);
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]];
    return [...within(path, commands), ...within(roots, WINDOWS_APPS)];
  }
  if (platform === "darwin") {
    const apps = MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`);
    const roots = ["/Applications", env.HOME && join(env.HOME, "Applications")];
    return [...within(path, COMMANDS), ...within(roots, apps)];
  }
  return within(path, COMMANDS);
}
function findChromium() {
  return placesToLook(process.env, process.platform).find(isProgram);
}
var hasBrowser = Boolean(process.env.CI) || findChromium() !== void 0;

// ../../packages/chromium/src/launch.ts
var NO_BACKGROUND_NETWORK = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync"
];
var SOFTWARE_WEBGL = ["--disable-gpu", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
async function launchChromium(moreFlags = []) {
  const executablePath = findChromium();
  if (!executablePath) {
    const setting = process.env.SPLODGE_CHROMIUM;
    throw new Error(
      setting ? `SPLODGE_CHROMIUM is '${setting}', which is not a program` : `no browser was found: ${HOW_TO_GET_CHROMIUM}`
    );
  }
  const { chromium } = await import("playwright-core");
  const args = [...NO_BACKGROUND_NETWORK, ...SOFTWARE_WEBGL, ...moreFlags];
  return chromium.launch({ executablePath, args });
}

// src/browser/site.ts
import sirv from "sirv";
var APP = fileURLToPath(new URL("../../tablet/dist", import.meta.url));
var EASEL = fileURLToPath(new URL("./easel", import.meta.url));
var PATIENCE = 12e4;
async function visit(folder, work) {
  const requested = /* @__PURE__ */ new Set();
  const serve = sirv(folder);
  const browser = await launchChromium(["--autoplay-policy=no-user-gesture-required"]);
  const server = createServer((request, response) => {
    requested.add(new URL(request.url ?? "", "http://localhost").pathname);
    serve(request, response);
  }).listen(0, "127.0.0.1");
  try {
    await once(server, "listening");
    const page = await browser.newPage({
      viewport: { width: 640, height: 400 },
      serviceWorkers: "block"
    });
    page.setDefaultTimeout(PATIENCE);
    const url = `http://127.0.0.1:${server.address().port}/`;
    return await work({ page, url, requested });
  } finally {
    await browser.close();
    server.close();
  }
}

// src/browser/slow-worker.ts
function slowWorker() {
  const scope = Object.assign(self, { slowedBy: 1 });
  const slowed = (work) => (input) => {
    const start = performance.now();
    work(input);
    const end = start + scope.slowedBy * (performance.now() - start);
    while (performance.now() < end) ;
  };
  const [later, listen] = [setTimeout.bind(self), addEventListener.bind(self)];
  Object.assign(self, {
    setTimeout: (work, delay) => later(slowed(work), delay),
    addEventListener: (type, listener) => listen(type, slowed(listener))
  });
}

// src/zzb.ts
var [seed, slower, main] = process.argv.slice(2).map(Number);
async function scribble({ seconds, phase }) {
  const { splodge } = window;
  const canvas = document.querySelector("main canvas");
  const now = () => performance.now() / 1e3;
  const point = (type) => {
    const along = now() - start + phase;
    const { x, y } = splodge.toScreen(256 + 200 * Math.sin(along), 192 + 150 * Math.sin(1.3 * along));
    canvas.dispatchEvent(new PointerEvent(type, { pointerId: 7, pointerType: "touch", bubbles: true, clientX: x, clientY: y }));
  };
  const before = await splodge.ask("status");
  const start = now();
  let isDown = false;
  while (now() - start < seconds || isDown) {
    const wasDown = isDown;
    isDown = (now() - start) % 2 < 1.5;
    if (isDown) point(wasDown ? "pointermove" : "pointerdown");
    else if (wasDown) point("pointerup");
    await new Promise(requestAnimationFrame);
  }
  const after = await splodge.ask("status");
  return (after.steps - before.steps) / (now() - start);
}
async function takeUp(file) {
  const { splodge } = window;
  if (file) await splodge.ask("open", file);
  splodge.pause(false);
}
await visit("/tmp/dist", async ({ page, url }) => {
  await page.route(/\/assets\/world-[^/]*\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${slowWorker})();${await response.text()}` });
  });
  await page.goto(`${url}?inspect=paused&blind`);
  await page.waitForFunction(() => "splodge" in window);
  const dev = await page.context().newCDPSession(page);
  const b = await page.context().browser().newBrowserCDPSession();
  const { targetInfos } = await b.send("Target.getTargets");
  const t = targetInfos.find((t2) => /world-/.test(t2.url));
  const { sessionId } = await b.send("Target.attachToTarget", { targetId: t.targetId, flatten: false });
  let id = 0;
  const wait = /* @__PURE__ */ new Map();
  b.on("Target.receivedMessageFromTarget", (e) => {
    const m = JSON.parse(e.message);
    wait.get(m.id)?.(m.result);
  });
  const send = (method, params = {}) => new Promise((r) => {
    wait.set(++id, r);
    b.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id, method, params }) });
  });
  await page.evaluate(takeUp, void 0);
  await page.evaluate(scribble, { seconds: 1, phase: 0 });
  await page.evaluate(takeUp, new Uint8Array(readFileSync(`/tmp/p21/final2/seed-${seed}-minute-12.splodge`)));
  await page.evaluate(scribble, { seconds: 20, phase: 30 });
  await page.evaluate(takeUp, new Uint8Array(readFileSync(`/tmp/p21/final2/seed-${seed}-minute-12.splodge`)));
  await send("Runtime.evaluate", { expression: "self.slowedBy = " + slower });
  if (main > 1) await dev.send("Emulation.setCPUThrottlingRate", { rate: main });
  console.log("warm", await page.evaluate(scribble, { seconds: 5, phase: 3 }));
  if (!process.env.NP) {
    await send("Profiler.enable");
    await send("Profiler.start");
  }
  console.log("rate", await page.evaluate(scribble, { seconds: 15, phase: 9 }));
  if (process.env.NP) return;
  const { profile } = await send("Profiler.stop");
  writeFileSync("/tmp/bp.json", JSON.stringify(profile));
});
