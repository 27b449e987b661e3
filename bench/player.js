// The main page in Chromium. A read of the canvas makes the browser finish drawing, so that its raster is timed too.
import { longChain, mirrored, oneLetter, randomBoard, randomCommands, seeded } from "../tests/cases.js";

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/** Runs in the page, before its scripts. */
function instrument() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiateStreaming(...args);
    window.memory ??= result.instance.exports.memory;
    return result;
  };
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...args) {
    CanvasRenderingContext2D.prototype.clearRect = clearRect;
    window.firstPicture = window.painted().then(() => performance.now());
    clearRect.apply(this, args);
  };
  const request = requestAnimationFrame;
  window.painted = () => new Promise((resolve) => request(() => setTimeout(resolve)));
  window.player = () => document.querySelector("blockframe-player");
  window.flush = () => player().shadowRoot.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      const script = performance.now() - start;
      flush();
      frameTimes.push([script, performance.now() - start]);
    });
}

/** Runs in the page. Times 30 seeks, then plays six steps from the middle. */
async function exercise() {
  const seeks = [];
  for (let index = 0; index < 30; index++) {
    const start = performance.now();
    player().seek(Math.round(((index * 0.618) % 1) * player().length));
    await Promise.resolve();
    flush();
    seeks.push(performance.now() - start);
    await painted();
  }
  player().seek(player().length > 100 ? player().length >> 1 : 0);
  for (let index = 0; index < 6; index++) {
    player().step();
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  return { seeks, frames: frameTimes, megabytes: memory.buffer.byteLength / 2 ** 20 };
}

export async function measurePlayer(browser, site) {
  /** `rest` lets the browser finish starting the tab before it navigates. */
  async function open(rest = 0) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const page = await context.newPage();
    await page.addInitScript(instrument);
    await page.waitForTimeout(rest);
    await page.goto(site);
    await page.evaluate(() => player().ready);
    return page;
  }

  const rows = [];
  for (const [tab, rest] of Object.entries({ idle: 1000, "just opened": 0 })) {
    const arrivals = [];
    for (let run = 0; run < 7; run++) {
      const page = await open(rest);
      arrivals.push(await page.evaluate(() => firstPicture));
      await page.context().close();
    }
    rows.push([`first picture, tab ${tab}`, `${ms(percentile(arrivals, 0.5))}, the median of 7 cold loads`]);
  }

  const random = seeded(1);
  const plan = (n, count) => `${n}, ${JSON.stringify(randomCommands(random, n, count))}`;
  const cases = [
    ["30×30", randomBoard(random, 30, 2)],
    ["1,000 commands", plan(100, 1000)],
    ["30×30 long chain, linked method", longChain(30), "linked"],
    ["1,000 commands, rescan method", plan(100, 1000), "rescan"],
    ["300×300", randomBoard(random, 300, 2)],
    ["10,000 commands", plan(300, 10_000)],
    ["1,000×1,000, two letters", randomBoard(random, 1000, 2)],
    ["1,000×1,000, one letter", oneLetter(1000)],
    ["1,000×1,000, mirrored", mirrored(1000)],
    ["1,000×1,000, long chain", longChain(1000)],
    ["100,000 commands", plan(1000, 100_000)],
  ];
  for (const [label, input, method] of cases) {
    const page = await open();
    await page.evaluate((text) => navigator.clipboard.writeText(text), input.join?.("\n") ?? input);
    if (method) await page.locator("blockframe-player").evaluate((it, name) => it.setAttribute("method", name), method);
    await page.locator("#input").selectText();
    await page.evaluate(() => {
      window.pasted = new Promise((resolve) => {
        const time = ({ timeStamp }) => painted().then(() => resolve(performance.now() - timeStamp));
        addEventListener("paste", time, { capture: true });
      });
    });
    await page.keyboard.press("ControlOrMeta+V");
    const paste = await page.evaluate(() => pasted);
    const { seeks, frames, megabytes } = await page.evaluate(exercise);
    const [script, whole] = [0, 1].map((part) =>
      ms(
        percentile(
          frames.map((frame) => frame[part]),
          0.95,
        ),
      ),
    );
    const figures = `paste ${ms(paste)}, slowest seek ${ms(Math.max(...seeks))}, frame p95 ${script} (${whole} with raster)`;
    rows.push([label, `${figures}, wasm ${megabytes.toFixed(0)} MB`]);
    await page.context().close();
  }
  return rows;
}
