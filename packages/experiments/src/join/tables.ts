// Plain tables and matrices, which do not say what they are for. Their names and headings suggest it, and the user decides.
import { type Fields, InputError, type Shape } from "@cloudsched/core";
import { childShape } from "@cloudsched/core/internal";
import { basename } from "pathe";
import { loadProblem, PROBLEMS } from "../problems.js";
import { type Found, NONE } from "./form.js";

interface Table {
  readonly file: string;
  /** As they are written. */
  readonly headings: readonly string[];
}

const MOST_TABLES = 6;
const RUN_TIMES = "run times";

const [FROM, TO] = [/^(src|source|from|client)/i, /^(dst|dest|target|to\b|to_|server)/i];
const MEASURES = {
  latency: { heading: /latency|rtt|delay/i, units: ["ms", "us", "s"], words: "latencies" },
  bandwidth: { heading: /bandwidth|throughput/i, units: ["bit/s", "Mbit/s", "Gbit/s", "MB/s"], words: "bandwidths" },
};

const holdsPairs = ({ headings }: Table, value: RegExp): boolean =>
  [FROM, TO, value].every((name) => headings.some((heading) => name.test(heading)));

export async function withTables(scenario: Fields, found: Found): Promise<Fields> {
  const { of, files } = found;
  const tables: Table[] = [];
  for (const file of of("matrix", "table").slice(0, MOST_TABLES)) {
    const header = /^[^#\n].*/m.exec(await files.readText(file))?.[0] ?? "";
    tables.push({ file, headings: header.split(/[,;|\t]/).map((heading) => heading.replaceAll('"', "").trim()) });
  }
  if (tables.length === 0) return scenario;
  const bandwidths = tables.filter((table) => holdsPairs(table, MEASURES.bandwidth.heading));
  const latencies = tables.filter(({ file }) => of("matrix").includes(file));
  if (scenario.problem || !tables.every((table) => [...latencies, ...bandwidths].includes(table)))
    return withLists(scenario, tables, found);
  if (latencies.length === 0)
    throw new InputError("this goes with a network's latencies; open them together", { file: tables[0].file });
  const latency = await measured("latency", latencies, found);
  const others = bandwidths.filter(({ file }) => file !== latency.file);
  return {
    problem: "topology",
    latency,
    ...(others.length > 0 && { bandwidth: await measured("bandwidth", others, found) }),
  };
}

async function measured(
  field: keyof typeof MEASURES,
  tables: readonly Table[],
  { files, form }: Found,
): Promise<Fields> {
  const { heading, units, words } = MEASURES[field];
  const file = form.pick(
    field,
    `The ${words}`,
    tables.map((table) => table.file),
  );
  const table = tables.find((one) => one.file === file) as Table;
  const { headings } = table;
  const problem = await loadProblem("topology");
  // A file that cannot be read is reported when its scenario runs, beside the settings that may mend it.
  const warningsOf = (source: Fields): Promise<readonly string[] | undefined> =>
    files.expandScenario({ file: "scenario", data: { problem: problem.name, latency: source } }, problem).then(
      ({ warnings }) => warnings,
      () => undefined,
    );
  function column(name: string, label: string, ...patterns: RegExp[]): string {
    const likely = headings.filter((one) => patterns[0].test(one));
    return form.ask(`${field} ${name}`, label, likely.find((one) => patterns.at(-1)?.test(one)) ?? likely[0], headings);
  }
  const columns = holdsPairs(table, heading) &&
    (field === "bandwidth" || !(await warningsOf({ file }))) && {
      from: column("from", `The ${words} are from`, FROM),
      to: column("to", `The ${words} are to`, TO),
      value: column("value", `The ${words} are in the column`, heading, /avg|mean|median|received/i),
    };
  const source = { file, ...(columns && { columns }) };
  const lacksUnit = field === "bandwidth" || (await warningsOf(source))?.some((one) => one.includes("states no unit"));
  return {
    ...source,
    ...(lacksUnit && { unit: form.ask(`${field} unit`, `The unit of the ${words}`, units[0], units) }),
  };
}

/** A table's name counts for more than any of its headings. */
function likeness({ file, headings }: Table, field: string, shape: Shape): number {
  const entry = childShape(childShape(shape, field), 0);
  const known = headings.filter((heading) => childShape(entry, heading.toLowerCase().split(/[\s(]/)[0]));
  return known.length + (basename(file).toLowerCase().includes(field) ? headings.length : 0);
}

const fileFields = ({ properties = {} }: Shape): string[] =>
  Object.keys(properties).filter((name) => properties[name].source);

/** The first of those that score most. */
function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items.reduce((leader, item) => (score(item) > score(leader) ? item : leader));
}

async function withLists(scenario: Fields, tables: readonly Table[], { of, form }: Found): Promise<Fields> {
  let problem = scenario.problem as string | undefined;
  if (problem === undefined) {
    const all = await Promise.all(PROBLEMS.map((entry) => entry.load()));
    const fit = (shape: Shape): number =>
      tables.reduce(
        (sum, table) => sum + Math.max(...fileFields(shape).map((field) => likeness(table, field, shape))),
        0,
      );
    const likeliest = best(all, (one) => fit(one.shape()));
    problem = form.ask(
      "problem",
      "The problem",
      likeliest.name,
      all.map(({ name }) => name),
    );
  }
  const shape = (await loadProblem(problem)).shape();
  const joined: Record<string, unknown> = { ...scenario, problem };
  const workflow = scenario.workflow as Fields | undefined;
  const isDot = of("DOT graph").includes(workflow?.file as string);
  const fields = fileFields(shape).filter((field) => !workflow || !["tasks", "edges"].includes(field));
  const machines = ["machines", "nodes"].find((field) => fields.includes(field));

  for (const table of tables) {
    const { file } = table;
    const free = [...fields.filter((field) => field !== machines), ...fields].filter(
      (field) => joined[field]?.constructor !== Object,
    );
    const likeliest = best([NONE, ...free], (field) => likeness(table, field, shape));
    const fallback = isDot
      ? RUN_TIMES
      : scenario.problem
        ? NONE
        : (free.find((field) => shape.required?.includes(field)) ?? NONE);
    const suggested = likeliest === NONE || (isDot && !basename(file).includes(likeliest)) ? fallback : likeliest;
    const field = form.ask(`table ${file}`, `${file} holds`, suggested, [
      ...fields,
      ...(isDot ? [RUN_TIMES] : []),
      NONE,
    ]);
    if (field === RUN_TIMES) joined.workflow = { ...workflow, times: file };
    else if (field !== NONE) joined[field] = { file };
  }
  if (!machines || scenario.problem || joined[machines] || joined.latency) return joined;
  const count = form.askAmount("count", `How many ${machines}`, "8");
  const size = ["speed", "cores"].filter((field) => childShape(childShape(childShape(shape, machines), 0), field));
  const sizes = size.map((field) => [field, form.askAmount(field, `The ${field} of each`, "1")]);
  return { ...joined, [machines]: [{ id: machines[0], count, ...Object.fromEntries(sizes) }] };
}
