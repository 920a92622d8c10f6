import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../testing/folder.js";
import { hasReferenceData, referenceData } from "../../../testing/reference-data.js";
import { readFromRoot, ROOT } from "../../../testing/workspace.js";
import { fromLink, linkTo } from "../src/state/link.js";
import { type Draft, newProject } from "../src/state/project.js";
import { CLI, executablePath, useSite } from "./site.js";

const EXAMPLES = join(ROOT, "examples");
const printed = async (folder: string, ...args: string[]) =>
  (await promisify(execFile)(process.execPath, [CLI, ...args], { cwd: folder, maxBuffer: Infinity })).stdout;
const ran = async (folder: string, ...args: string[]) =>
  JSON.parse(await printed(folder, "run", ...args, "--json", "--no-schedule"));

const metricsOf = ({ results }: { results: { algorithm: string; metrics: object }[] }) =>
  results.map(({ algorithm, metrics }) => [algorithm, metrics]);

// Each task takes 10 s. Side by side, b or c waits 100 MB / bandwidth for its input.
const FORK = `problem: dag
machines: [{ id: m, count: 2 }]
bandwidth: 100 # MB/s
tasks: [{ id: a, work: 10 }, { id: b, work: 10 }, { id: c, work: 10 }]
edges: [{ from: a, to: b, data: 100 }, { from: a, to: c, data: 100 }]
`;
const plugin = (body: string) =>
  `export default {\n  problem: "dag",\n  name: "mine",\n  async schedule({ tasks }, { run }) {\n${body}\n  },\n};`;

async function listening(answer: RequestListener) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop };
}

describe.skipIf(!executablePath)("the browser app", { timeout: 400_000 }, () => {
  const site = useSite();
  const linkOf = (draft: Partial<Draft>) =>
    site.address +
    linkTo(newProject({ title: "Fork", file: "fork.yaml", text: FORK, algorithms: { dag: ["heft", "sd"] }, ...draft }));
  const open = (draft: Partial<Draft> = {}, options = {}) => site.visit(linkOf(draft), options);

  test("ui serves the app's files and no others, and refuses a port that is in use", async () => {
    expect((await fetch(site.address)).headers.get("content-type")).toMatch(/^text\/html/);
    for (const path of ["cli.js", "..%2fcli.js", "examples/dag.yaml", "assets"])
      expect((await fetch(site.address + path)).status).toBe(404);
    const { port } = new URL(site.address);
    await expect(printed(ROOT, "ui", "--port", port, "--no-open")).rejects.toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`port ${port} is in use`),
    });
  });

  test("gives the command line's metrics on every bundled example, and each problem's template is valid", async () => {
    const user = await site.visit();
    // planetlab.yaml names traces that are not bundled.
    const files = readdirSync(EXAMPLES).filter(
      (file) => /(?<!planetlab)\.yaml$/.test(file) && /^problem:/m.test(readFromRoot(`examples/${file}`)),
    );
    expect(files.length).toBeGreaterThan(10);
    let templates = 0;
    for (const file of files) {
      const expected = ran(EXAMPLES, file);
      const text = readFromRoot(`examples/${file}`);
      await user.page.goto(site.address + linkTo(newProject({ title: file, file, text, isExample: true })));
      await user.page.getByRole("heading", { name: file, exact: true }).waitFor();
      expect(metricsOf(await user.result()), file).toEqual(metricsOf(await expected));
      if (`${(await expected).problem}.yaml` !== file) continue;
      await user.page.locator(".gantt canvas").waitFor();
      await user.tab("Your code");
      await user.click("Start from a working template");
      await user.page.getByRole("cell", { name: "mine", exact: true }).waitFor();
      templates++;
    }
    expect(templates).toBe(7);
  });

  test("from the gallery: steps through HEFT and sd, and reads the schedule", async () => {
    const user = await site.visit();
    await user.sees("Start from a question");
    expect(await user.page.locator(".example cite").count()).toBe(7);
    await user.expectAccessible();
    await user.click("Which machine should run each task?");
    await user.field("Find by name").fill("detect-c");
    await user.field("Find by name").press("Enter");
    expect(await user.page.locator(".selection h3").textContent()).toBe("detect-c");
    expect(await user.page.locator(".graph g.marked").textContent()).toBe("detect-c");
    await user.page.locator(".gantt canvas").press("Escape");
    expect(await user.page.locator(".selection").count()).toBe(0);
    await user.page.locator(".chart").first().scrollIntoViewIfNeeded();
    await user.page.locator(".chart .mark-rect path, .chart .mark-line path").first().waitFor({ state: "attached" });
    await user.expectAccessible();

    await user.tab("See why");
    await user.click("Next step");
    // fetch has work 12, and the large machine speed 2.5.
    await user.sees(/Task fetch .* goes to large.* 4\.8 s/);
    await user.expectAccessible();
    await user.click("Previous step");
    await user.sees("Step 1 of 15");
    await user.field("Algorithm").selectOption("sd");
    await user.field("Pace").selectOption("very quick");
    await user.click("Play");
    await user.sees(/Step (\d+) of \1\b/);
    await user.field("Algorithm").selectOption("cpop");
    await user.sees("played in time order");
  });

  test("a knob reruns and edits the text, a pin shows the change, and an error keeps the last result", async () => {
    const user = await open();
    await user.sees("makespan: 21 s");
    await user.click("Pin");
    await user.field("bandwidth (MB/s)").fill("20");
    await user.sees("makespan: 25 s");
    await user.sees("+19.0%, worse");
    expect(await user.editor("YAML").innerText()).toContain("bandwidth: 20 # MB/s");

    await user.write("YAML", FORK.replace("work: 10", "work: -1"));
    await user.sees(/^fork\.yaml, line 4, tasks\[0\]\.work: /);
    expect(await user.page.locator(".cm-lintRange-error").first().innerText()).toContain("work: -1");
    await user.sees("makespan: 25 s");
    await user.page.reload();
    await user.sees(/^fork\.yaml, line 4/);

    await user.write("YAML", FORK);
    await user.page.keyboard.type("late");
    await user.page.getByRole("option", { name: "latency" }).click();
    await user.page.keyboard.type("2");
    await user.sees("makespan: 23 s");
    await user.click("Options");
    await user.page.getByRole("dialog").getByLabel("Algorithm").selectOption("heft");
    await user.field("insertion").selectOption("false");
    await user.click("Run beside it");
    await user.page.getByRole("cell", { name: "heft:insertion=false" }).waitFor();
    await user.click("the gallery");
    await user.click(/^Fork/);
    await user.sees("makespan: 23 s");
  });

  test("the machines can be counted up where a log gives them, and where tasks have a time for each", async () => {
    // Four jobs that each take one of two processors for 100 s.
    const jobs = [1, 2, 3, 4].map((id) => `${id} 0 -1 100 1 -1 -1 1 100 -1 1 1 1 1 1 1 -1 -1\n`);
    const user = await site.visit();
    await user.choose({ "log.swf": `; MaxProcs: 2\n${jobs.join("")}` });
    await user.sees("4 jobs on 2 one-core nodes");
    await user.field("nodes").clear();
    await user.field("nodes").pressSequentially("12");
    await user.sees("4 jobs on 12 one-core nodes");
    expect((await user.result()).results[0].metrics.makespan).toBe(100);
    await user.field("nodes").fill("2");
    await user.sees("4 jobs on 2 one-core nodes");
    expect(await user.editor("YAML").innerText()).not.toContain("nodes");

    const text = "problem: dag\nmachines: [{ id: cpu }, { id: gpu }]\ntasks: [{ id: t, count: 2, times: [null, 7] }]";
    await user.page.goto(linkOf({ text }));
    await user.sees("makespan: 14 s");
    await user.click("Raise gpu machines");
    await user.sees("makespan: 7 s");
    expect(await user.editor("YAML").innerText()).toContain("times: [null, 7, 7]");
  });

  test("a weight keeps the judgments as a comment, and a visitor who returns gets that work back", async () => {
    const ahp = "ahp: { criteria: [cost, makespan], matrix: [[1, 3], [1/3, 1]] }";
    const text = `problem: dispatch\ngenerate: { jobs: 5 }\n${ahp}\n`;
    const user = await open({ text, algorithms: { dispatch: ["greedy"] } });
    await user.sees("Editing a weight keeps them");
    await user.sees("greedy gives");
    await user.field("cost weight").fill("2");
    await user.result();
    await user.page.goto(site.address);
    await user.click("Continue your work");
    await user.sees("greedy gives");
    expect(await user.editor("YAML").innerText()).toContain(
      `# ${ahp}\nweights: { makespan: 0.25, delayCost: 0, cost: 2,`,
    );
  });

  test("an experiment is ranked as it runs, and keeps its runs through Stop and a reload", async () => {
    const experiment = { axes: [], seeds: 5000, isDrawn: true };
    const user = await open({ tab: "experiment", experiment, algorithms: { dag: ["heft", "local-search"] } });
    const numberIn = async (text: RegExp) => Number(text.exec(await user.page.getByText(text).innerText())![1]);
    await user.click("Run the experiment");
    await user.sees("Ranking so far");
    await user.click("Stop the experiment");
    const [seeds, runs] = [await numberIn(/Partial: (\d+) of 5,000/), await numberIn(/Stopped after (\d+)/)];
    await user.expectAccessible();
    await user.page.reload();
    await user.sees(`Stopped after ${runs} of 10,000 runs`);
    const finding = await user.page.locator(".finding").innerText();
    expect(finding).toContain(`over ${seeds} instance`);
    const folder = folderWith(unzipSync(await user.fromMenu("Download", "The whole report")));
    const said = await printed(folder, "sweep", "experiment.yaml", "--out", "out", "--no-report");
    expect(said.replace(/\s+/g, " ")).toContain(finding);

    await user.click("Continue the experiment");
    expect(await numberIn(/^(\d+) of 10,000 runs, on/)).toBeGreaterThanOrEqual(runs);
    await user.click("Stop the experiment");
    await user.field("Seeds").fill(String(seeds + 1));
    await user.click("Run the experiment");
    await user.page.getByRole("heading", { name: "Ranking", exact: true }).waitFor();
    await user.sees(`over ${seeds + 1} instances`);
  });

  test("Stop works on figures, explanations and advice", async () => {
    const user = await site.visit();
    // A module that never arrives stands in for a figure that takes long.
    await user.page.context().route("**/viewer-*.js", () => {});
    await user.page.goto(linkOf({}));
    await user.page.getByRole("status").getByText("Working").waitFor();
    await user.click("Stop");
    await user.page.context().unrouteAll();
    expect((await user.result()).results).toHaveLength(2);
    await user.click("Run again");
    await user.page.locator(".gantt canvas").waitFor();

    await user.tab("Your code");
    await user.click("Start from a working template");
    await user.write("JavaScript", plugin(`while (arguments[1].explain);\nconsole.log("ran"); return run("heft");`));
    await user.sees(/^ran$/);
    await user.tab("See why");
    await user.field("Algorithm").selectOption("mine");
    await user.page.getByRole("tabpanel").getByRole("button", { name: "Stop" }).click();
    await user.sees("Stopped.");

    await user.click("the gallery");
    await user.click("Tune a Slurm cluster");
    await user.field("Settings to try").fill("9000");
    await user.sees(/of [\d,]{5,} replays/);
    await user.page.locator(".status.done").waitFor({ state: "attached" });
    await user.page.getByRole("tabpanel").getByRole("button", { name: "Stop" }).click();
    await user.sees("Stopped.");
    // The runner, the keeper and the viewer stay.
    await expect.poll(() => user.page.workers().length, { timeout: 60_000 }).toBe(3);
  });

  test("searches on drawn scenarios end where the command line's do", async () => {
    // With Chromium's own powers and cosines, both end elsewhere.
    const user = await site.visit();
    for (const [problem, generate, algorithm] of [
      ["dag", "{ tasks: 40 }", "local-search"],
      ["lease", "{}", "anneal"],
    ]) {
      const text = `problem: ${problem}\ngenerate: ${generate}`;
      const expected = ran(folderWith({ "s.yaml": text }), "s.yaml", "-a", algorithm);
      await user.page.goto(linkOf({ text, algorithms: { [problem]: [algorithm] } }));
      await user.sees(`${algorithm} gives`);
      expect(metricsOf(await user.result())).toEqual(metricsOf(await expected));
    }
  });

  test("a folder that a release stored opens, with its result checked", async () => {
    const user = await site.visit();
    await user.page.locator("input[webkitdirectory]").setInputFiles(join(ROOT, "test/fixtures/v1/hybrid"));
    await user.click(/^Run$/);
    await user.page.getByRole("cell", { name: "mqts-tc (from the file)" }).waitFor();
  });

  test.skipIf(!hasReferenceData)("real files run from the form's own suggestions", async () => {
    const user = await site.visit();
    for (const [files, answer] of [
      [["workflows/dax/Montage_25.xml", "prices/ec2-2025.csv"], "25 tasks"],
      [["network/cloud/skyplane-latency.csv", "network/cloud/skyplane-throughput.csv"], "closest 2 of the 69"],
      [["usage/planetlab/20110306.tar.gz"], "898 VMs"],
    ] as const) {
      await user.choose(files.map(referenceData));
      await user.click(/^Run$/);
      await user.sees(answer);
    }
  });

  test("a scheduler is checked, logs, can be stopped, and reaches neither the network nor stored work", async () => {
    const user = await open({ tab: "code" });
    await user.click("Start from a working template");
    await user.sees("The machines are free at [20,21]");

    await user.write(
      "JavaScript",
      plugin(
        `return { schedule: tasks.map(({ id }, at) => ({ task: id, machine: "m-0", start: at ? 10 : 0, end: at ? 20 : 10 })) };`,
      ),
    );
    await user.sees(/rule "overlap"/);
    await user.page.getByRole("img", { name: /invalid schedule, with b and c marked/ }).waitFor();
    await user.expectAccessible();
    await user.write("JavaScript", plugin("null.x;"));
    await user.sees(/^my-scheduler\.js, line 5: mine failed/);

    await user.write("JavaScript", plugin(`console.log("spinning"); for (;;);`));
    await user.sees(/^spinning$/);
    await user.click("Stop");
    await user.sees("Stopped");
    await user.tab("Answer");
    expect(metricsOf(await user.result()).map(([name]) => name)).toEqual(["heft", "sd"]);

    let requests = 0;
    const { address } = await listening((_, response) => response.end(String(requests++)));
    await user.tab("Your code");
    await user.write(
      "JavaScript",
      plugin(`const tried = await Promise.allSettled([fetch("${address}"), fetch("${site.address}")]);
console.log(tried.map(({ status }) => status), typeof indexedDB, typeof caches, typeof Worker);
return run("heft");`),
    );
    await user.sees(`["rejected","rejected"] undefined undefined undefined`);
    expect(requests).toBe(0);
  });

  test("a link's code runs only once it is agreed to; it is then compared over seeds, and the download repeats the run", async () => {
    const sender = await open({ tab: "code" });
    await sender.click("Start from a working template");
    const user = await site.visit(await sender.link());
    await user.sees("has not run");
    await user.tab("Answer");
    expect((await user.result()).results).toHaveLength(2);
    await user.tab("Your code");
    await user.click("Run this code");
    await user.click("Compare over seeds");
    await user.field("Run on").selectOption("a random one for each seed");
    await user.field("Seeds").fill("8");
    await user.click("Run the experiment");
    await user.sees(/over 8 instances/);
    await user.expectAccessible();
    const report = unzipSync(await user.fromMenu("Download", "The whole report"));

    await user.click("Share");
    const folder = folderWith({
      ...unzipSync(await user.download(user.button("Download the scenario"))),
      "experiment.yaml": report["experiment.yaml"],
    });
    await user.click("Done");
    const finding = await user.page.locator(".finding").innerText();
    expect(
      await printed(folder, "sweep", "experiment.yaml", "--plugin", "my-scheduler.js", "--out", "out", "--no-report"),
    ).toContain(finding.split(". ")[0]);
    const [, , ...args] = readFileSync(join(folder, "command.txt"), "utf8").trim().split(" ");
    await user.tab("Answer");
    expect(metricsOf(await user.result())).toEqual(metricsOf(await ran(folder, ...args)));
    expect(String(await user.fromMenu("More", "LaTeX"))).toContain("\\begin{tabular}");
    expect(String(await user.fromMenu("Save", "CSV"))).toMatch(/^task,machine,start,end\s+a,m-0,0,10/);
    expect(String(await user.fromMenu("Save", "SVG"))).toMatch(/^<svg/);
    expect(strFromU8(unzipSync(await user.fromMenu("More", "The whole report"))["report.html"])).toContain("mine");
  });

  test("a Slurm log with its slurm.conf is replayed and tuned, and stays out of the link", async () => {
    const files = ["jobs.txt", "slurm.conf", "assoc.txt", "qos.txt"].map((name) => join(EXAMPLES, "slurm", name));
    const expected = metricsOf(await ran(EXAMPLES, "batch-slurm.yaml"));
    const user = await site.visit();
    await user.choose(files);
    expect(metricsOf(await user.result())).toEqual(expected);
    const link = await user.link();
    expect(link.length).toBeLessThan(400);
    await user.page.reload();
    expect(metricsOf(await user.result())).toEqual(expected);
    await user.tab("Advice");
    await user.field("Settings to try").fill("4");
    const tuning = JSON.parse(String(await user.download(user.button("tune.json"))));
    expect(tuning).toMatchObject({
      settings: JSON.parse(await printed(EXAMPLES, "tune", "batch-slurm.yaml", "--trials", "4", "--json")).settings,
    });

    const other = await site.visit(link);
    await other.button("Add this file").waitFor();
    await other.choose(files);
    expect(metricsOf(await other.result())).toEqual(expected);
  });

  test("asks for what files leave open, checks results from elsewhere, and refuses a file that is too large", async () => {
    const user = await site.visit();
    await user.choose({ "a.txt": "10\n20\n30\n", "b.txt": "50\n60\n70\n" });
    await user.field("How many hosts").fill("3");
    await user.expectAccessible();
    await user.click(/^Run$/);
    await user.sees("2 VMs on 3 hosts");

    const schedule = ["a", "b", "c"].map((task, at) => ({ task, machine: "m-0", start: 10 * at, end: 10 * at + 10 }));
    await user.choose({
      "private.yaml": FORK,
      "mine.json": JSON.stringify({ results: [{ algorithm: "serial", schedule }] }),
    });
    await user.page.getByRole("row", { name: /serial \(from the file\) 30/ }).waitFor();
    expect(fromLink(new URL(await user.link()).hash)?.text).toBeUndefined();

    const large = join(folderWith({ "large.swf": "" }), "large.swf");
    truncateSync(large, 101_000_000);
    await user.choose([large]);
    await user.sees(/large\.swf is more than the 100 MB .* command line/);
    await user.choose([
      join(folderWith({ "packed.swf.gz": gzipSync(Buffer.alloc(101e6, "\n"), { level: 1 }) }), "packed.swf.gz"),
    ]);
    await user.sees(/packed\.swf\.gz: unpacked, this is more than the 100 MB .* command line/);
  });

  test("gives the advice that the commands give", async () => {
    const user = await site.visit();
    await user.click("Size a Nextflow pipeline");
    const sizes = JSON.parse(String(await user.download(user.button("rightsize.json"))));
    expect(sizes).toEqual(
      JSON.parse(
        await printed(EXAMPLES, "rightsize", "rightsize-trace.txt", "--against", "rightsize-other-run.txt", "--json"),
      ),
    );
    await user.choose([join(EXAMPLES, "energy-snapshot.yaml")]);
    const plan = JSON.parse(String(await user.download(user.button("plan.json"))));
    expect(plan.migrations).toEqual(
      JSON.parse(await printed(EXAMPLES, "consolidate", "energy-snapshot.yaml", "--json")).migrations,
    );
    await user.expectAccessible();
    await user.choose([join(EXAMPLES, "topology-rtt.csv")]);
    await user.field("How many machines").fill("3");
    await user.sees("The closest 3 of the 6");
    expect(String(await user.download(user.button("hostfile")))).toBe(
      await printed(EXAMPLES, "place", "topology-rtt.csv", "--size", "3"),
    );
  });

  test("hostile ids stay text, at a phone's width and in the dark", async () => {
    const ids = ['"><img src=x onerror=alert(1)>', "</script><b id=injected>", "__proto__"];
    const scenario = {
      problem: "dag",
      machines: ids.map((id) => ({ id })),
      tasks: ids.map((id) => ({ id, work: 5 })),
      edges: [{ from: ids[0], to: ids[2] }],
    };
    const user = await open(
      { title: ids[1], text: JSON.stringify(scenario) },
      { viewport: { width: 375, height: 740 }, colorScheme: "dark" },
    );
    await user.page.locator(".gantt canvas").press("n");
    expect(ids).toContain(await user.page.locator(".selection h3").textContent());
    for (const [tab, text] of [
      ["Answer", "Tasks and their dependencies"],
      ["See why", "Step 1 of"],
      ["Scenario", "onerror"],
    ]) {
      await user.tab(tab);
      await user.sees(text);
      await user.expectAccessible();
      expect(await user.page.locator("#injected, img[src=x]").count()).toBe(0);
      expect(await user.page.evaluate("document.documentElement.scrollWidth")).toBe(375);
    }
  });

  test("works from another base path, and offline after one visit, with the solver and a plug-in", async () => {
    const host = await listening(async ({ url = "" }, response) => {
      const found = await fetch(site.address + url.replace("/some/path/", ""));
      response.writeHead(url.startsWith("/some/path/") ? found.status : 404, {
        "content-type": found.headers.get("content-type")!,
      });
      response.end(Buffer.from(await found.arrayBuffer()));
    });
    const user = await site.visit(`${host.address}/some/path/`, { serviceWorkers: "allow" });
    await user.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    host.stop();
    // The deadline leaves room for one task on the private machine. The other rents an hour, for 2.
    const text = `problem: hybrid
machines: [{ id: own, cloud: private, speed: 1 }, { id: rented, cloud: public, speed: 1, price: { hour: 2 } }]
tasks: [{ id: t, count: 2, work: 3600, deadline: 1 h }]`;
    await user.page.goto(
      `${host.address}/some/path/${linkTo(newProject({ title: "Offline", file: "s.yaml", text, algorithms: { hybrid: ["exact"] }, tab: "code" }))}`,
    );
    await user.page.reload();
    await user.click("Start from a working template");
    await user.sees(/exact and mine.*cost: 2\b/);
  });
});
