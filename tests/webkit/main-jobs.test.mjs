// The main jobs in WebKitGTK's MiniBrowser, through its WebDriver. It needs a display: scripts/check-webkit runs it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { LAPTOP, eventually } from "../support/index.mjs";
import { JOBS } from "../support/main-jobs.mjs";
import { serve } from "../support/server.mjs";

// WebDriver's codes for keys.
const [CONTROL, ENTER] = ["\uE009", "\uE007"];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const [site, port] = [await serve(), await freePort()];
const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { stdio: ["ignore", "ignore", "inherit"] });
after(() => {
  driver.kill();
  site.close();
});

async function send(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

await eventually(() => send("GET", "/status"));

/** Runs in the page. MiniBrowser asks in a dialog where to save a file, so the file is taken from its link. */
function catchDownloads() {
  const [blobs, create] = [new Map(), URL.createObjectURL];
  URL.createObjectURL = (blob) => {
    const address = create(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) window.caught = blobs.get(this.href);
  };
}

/** Runs in the page. Returns its errors since the last call. The driver can run nothing before a page has loaded. */
function takeFaults() {
  if (!window.faults) {
    const note = (fault) => window.faults.push(String(fault));
    window.faults = [];
    addEventListener("error", (event) => note(event.message));
    addEventListener("unhandledrejection", (event) => note(event.reason));
    addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
    console.error = note;
  }
  return window.faults.splice(0);
}

async function newTab(t) {
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  const post = (command, body = {}) => send("POST", `/session/${sessionId}/${command}`, body);
  const evaluate = (fn, ...args) => post("execute/sync", { script: `return (${fn})(...arguments)`, args });
  const keys = (actions) => post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  const held = (value, ...meanwhile) => [{ type: "keyDown", value }, ...meanwhile, { type: "keyUp", value }];
  const assertNoFaults = async () => assert.deepEqual(await evaluate(takeFaults), []);
  async function load(...command) {
    await assertNoFaults();
    await post(...command);
    await assertNoFaults();
  }
  t.after(() => assertNoFaults().finally(() => send("DELETE", `/session/${sessionId}`)));
  await post("window/rect", LAPTOP);
  return {
    evaluate,
    goto: (url) => load("url", { url }),
    reload: () => load("refresh"),
    click: async (...call) => post(`element/${Object.values(await evaluate(...call))[0]}/click`),
    type: (text) => keys([...text.replaceAll("\n", ENTER)].flatMap((key) => held(key))),
    control: (letter) => keys(held(CONTROL, ...held(letter))),
    async downloaded(action) {
      await evaluate(catchDownloads);
      await action();
      return eventually(() => evaluate(() => window.caught.text()));
    },
  };
}

for (const [name, [link, job]] of Object.entries(JOBS)) {
  test(`in WebKit: ${name}`, async (t) => {
    const tab = await newTab(t);
    await tab.goto(site.url + link);
    await job(tab);
  });
}
