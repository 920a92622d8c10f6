// How an answer is read: colours, times, tooltips, steps, graphs and gestures.
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../../testing/workspace.js";
import { linkTo } from "../src/state/link.js";
import { type Draft, newProject } from "../src/state/project.js";
import { executablePath, useSite } from "./site.js";

// On two machines, b and c run side by side after a, and end at 7,503 s.
const FORK = `problem: dag
machines: [{ id: m, count: 2 }]
tasks: [{ id: a, work: 3903 }, { id: b, work: 3600 }, { id: c, work: 3600 }]
edges: [{ from: a, to: b }, { from: a, to: c }]
`;

/** A job a minute, each of which runs alone for 30 s on the first of 100 nodes. */
const steadyJobs = (count: number) => ({
  problem: "batch",
  nodes: [{ id: "n", count: 100, cores: 1 }],
  jobs: Array.from({ length: count }, (_, at) => ({ id: `j${at}`, arrival: 60 * at, duration: 30, cores: 1 })),
});

async function tooltipAt(page: Page, target: Locator, position?: { x: number; y: number }) {
  await target.scrollIntoViewIfNeeded();
  // Scrolling hides the tooltip, and may end after the pointer has come.
  await expect
    .poll(async () => (await target.hover({ position, force: true }), page.locator(".tooltip").isVisible()), {
      timeout: 30_000,
    })
    .toBe(true);
  return (await page.locator(".tooltip").innerText()).replace(/\s+/g, " ").trim();
}

describe.skipIf(!executablePath)("reading an answer in the browser app", { timeout: 400_000 }, () => {
  const site = useSite();
  const open = (text: string, draft: Partial<Draft>, options = {}) =>
    site.visit(site.address + linkTo(newProject({ title: "Test", file: "test.yaml", text, ...draft })), options);

  test("an algorithm keeps its colour, times are in words, and a finished SVG has tooltips", async () => {
    const user = await open(FORK, { algorithms: { dag: ["peft", "met"] } });
    const { page } = user;
    const row = page.getByRole("row", { name: /^peft/ });
    const colourIn = (holder: Locator) =>
      holder
        .locator(".dot")
        .first()
        .evaluate((dot) => dot.style.background);
    await user.sees("makespan: 2 h 5 min");
    expect(await row.locator(".time").first().getAttribute("title")).toBe("7,503 s");
    expect(await row.locator("td").nth(1).innerText()).toBe("2 h 5 min");
    await page.getByRole("columnheader", { name: "makespan", exact: true }).waitFor();
    const colour = await colourIn(row);

    await user.click(/^sd$/);
    const added = page.getByRole("row", { name: /^sd/ });
    await added.waitFor();
    expect([await colourIn(row), await colourIn(user.button("peft"))]).toEqual([colour, colour]);
    expect(await colourIn(added)).not.toBe(colour);
    const bars = page.getByRole("img", { name: "Metrics: makespan" });
    await bars.scrollIntoViewIfNeeded();
    await bars.getByText("sd", { exact: true }).waitFor();
    const bar = bars.locator(".mark-rect path").first();
    expect(await bar.evaluate((path) => getComputedStyle(path).fill)).toBe(colour);
    expect(await tooltipAt(page, bar)).toBe("peft makespan 2 h 5 min 3 s");
    expect(await bars.locator("text").allTextContents()).toEqual(expect.arrayContaining(["2 h", "2 h 5 min"]));

    await page.getByRole("heading", { name: "The workflow" }).click();
    expect(await tooltipAt(page, page.locator("rect[data-tip]").first())).toBe("a");
    await user.expectAccessible();

    await user.tab("Experiment");
    await user.field("Seeds").fill("2");
    await user.click("Run the experiment");
    await page.locator(".finding").waitFor();
    expect(await colourIn(row.first())).toBe(colour);
  });

  test("a Slurm log opens on its replay, and a line's tooltip is of the point under the pointer", async () => {
    const user = await site.visit();
    await user.choose(
      ["jobs.txt", "slurm.conf", "assoc.txt", "qos.txt"].map((name) => join(ROOT, "examples/slurm", name)),
    );
    await user.page.getByRole("img", { name: /^The schedule by slurm/ }).waitFor();
    expect(await user.page.locator(".finding").first().innerText()).toBe("The replay is close to the record.");
    const chart = user.page.getByRole("img", { name: "Utilization over time" });
    await chart.scrollIntoViewIfNeeded();
    await chart.locator("svg").waitFor();
    const tips = [];
    for (const x of [200, 500]) tips.push(await tooltipAt(user.page, chart, { x, y: 50 }));
    for (const tip of tips) expect(tip).toMatch(/^\S+ time since the first arrival \d min.* busy cores [\d.]+%$/);
    expect(tips[0]).not.toBe(tips[1]);
  });

  test("any step of a long run is reached, by its number or from its job", async () => {
    const user = await site.visit();
    await user.choose({ "long.json": JSON.stringify(steadyJobs(4500)) });
    await user.page.locator(".gantt canvas").waitFor();
    await user.expectAccessible();
    await user.field("Algorithm").selectOption("easy");
    await user.field("Find by name").fill("j4321");
    await user.field("Find by name").press("Enter");
    await user.click("Go to its step");
    await user.sees("Job j4321 is first in the queue");
    await user.sees("Step 4,322 of 4,500 · at 3 d 1 min");
    await user.field("Go to step").fill("2001");
    await user.sees("Job j2000 is first");
    await user.click("Previous step");
    await user.sees("Job j1999 is first");
    // Other names, such as j300, hold this one.
    await user.field("Find by name").fill("j30");
    await user.field("Find by name").press("Enter");
    await user.sees("Job j30 is first");
    await user.expectAccessible();
  });

  test("a task of a graph that is too large to draw is shown among its neighbours", async () => {
    const tasks = Array.from({ length: 300 }, (_, at) => ({ id: `t${at}`, work: 1 }));
    const edges = tasks.slice(1).map(({ id }, at) => ({ from: tasks[at].id, to: id }));
    const chain = JSON.stringify({ problem: "dag", machines: [{ id: "m" }], tasks, edges });
    const user = await open(chain, { algorithms: { dag: ["heft"] } });
    await user.field("Find by name").fill("t250");
    await user.field("Find by name").press("Enter");
    const boxes = user.page.locator(".neighbours g");
    await boxes.last().waitFor();
    expect(await boxes.allTextContents()).toEqual(["t249", "t250", "t251"]);
    await boxes.last().click();
    await boxes.getByText("t252").waitFor();
    expect(await user.page.locator(".graph g.marked").textContent()).toBe("t251");
  });

  test("two fingers zoom the times and the rows, and one then pans the rows", async () => {
    // Each of 100 machines runs two tasks of 10 s.
    const text = "problem: dag\nmachines: [{ id: m, count: 100 }]\ntasks: [{ id: t, count: 200, work: 10 }]";
    const phone = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
    const { page } = await open(text, { algorithms: { dag: ["round-robin"] } }, phone);
    const canvas = page.locator(".gantt canvas");
    await canvas.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const session = await page.context().newCDPSession(page);
    async function touch(...fingers: number[][]) {
      const corner = (await canvas.boundingBox())!;
      for (let step = 0; step <= 4; step++) {
        const touchPoints = fingers.map(([x, y, right, down], id) => ({
          id,
          x: corner.x + x + (right * step) / 4,
          y: corner.y + y + (down * step) / 4,
        }));
        await session.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    async function under(x: number, y: number) {
      const [, machine, start] = /on m-(\d+) start (\d+) s/.exec(await tooltipAt(page, canvas, { x, y }))!;
      return [Number(machine), Number(start)];
    }
    expect(await under(300, 28)).toEqual([0, 10]);
    await touch([80, 246, -20, 0], [130, 246, 100, 0]);
    expect(await under(250, 28)).toEqual([0, 0]);
    // From 110 to 220 pixels apart, about the middle, which leaves the rows from 25 to 75.
    await touch([150, 191, 0, -55], [150, 301, 0, 55]);
    expect((await under(100, 30))[0]).toBe(25);
    await touch([150, 300, 0, -88]);
    expect((await under(100, 30))[0]).toBe(35);
    expect(await page.evaluate("visualViewport.scale")).toBe(1);
  });

  test("a policy that is refused gets a chart of what it had started, and logs once", async () => {
    const code = `export default { problem: "batch", name: "mine", policy() {
  console.log("made");
  return { decide: ({ queue, now }) => queue.map(({ id }) => ({ job: now < 120 ? id : "j0" })) };
} };`;
    const user = await open(JSON.stringify(steadyJobs(5)), { algorithms: { batch: ["fcfs"] }, code, tab: "code" });
    await user.click("Run this code");
    await user.sees('at 120, no job "j0" is waiting');
    await user.sees("What had started when it was refused, at 2 min");
    await user.page.getByRole("img", { name: /with j0 marked/ }).waitFor();
    expect(await user.page.getByRole("log").innerText()).toBe("made");
  });
});
