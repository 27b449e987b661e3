// The machine's own Firefox and WebKit, which Playwright cannot drive, behind one small interface:
// goto(address), evaluate(action, value), click(action that gives an element), press(key) and close().
import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../build/setup.js";

export async function openFirefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  const page = await browser.newPage();
  const errors = [];
  // Firefox also reports each request that the sandbox refuses.
  page.on("pageerror", ({ message }) => /127\.0\.0\.1:|NetworkError/.test(message) || errors.push(message));
  return {
    goto: (address) => page.goto(address),
    evaluate: (action, value) => page.evaluate(action, value),
    click: async (find) => (await page.evaluateHandle(find)).click(),
    press: (key) => page.keyboard.press(key),
    async close() {
      await browser.close();
      expect(errors).toEqual([]);
    },
  };
}

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebDriver's codes. */
const KEYS = { End: "\ue010", ArrowLeft: "\ue012" };

export async function openWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  // In a group of its own, so that its browser ends with it.
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    env: { ...process.env, DISPLAY: `:${Number(display)}`, LANGUAGE: "en_US" },
    stdio: "ignore",
    detached: true,
  });
  const close = () => {
    process.kill(-driver.pid);
    screen.kill();
  };
  const send = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("status")).toPass({ timeout: 30_000 });
    const { sessionId } = await send("session", { capabilities: {} });
    const command = (path, body) => send(`session/${sessionId}/${path}`, body);
    const evaluate = (action, value = null) =>
      command("execute/sync", { script: `return (${action})(...arguments)`, args: [value] });
    const keyStrokes = (key) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] }));
    return {
      goto: (url) => command("url", { url }),
      evaluate,
      click: async (find) => command(`element/${Object.values(await evaluate(find))[0]}/click`, {}),
      press: (key) => command("actions", { actions: [{ type: "key", id: "keyboard", actions: keyStrokes(key) }] }),
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}
