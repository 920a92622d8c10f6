// From dropped files to the work that they stand for.
import type { Fields } from "@cloudsched/core";
import { joinFiles, type Question } from "@cloudsched/experiments/internal";
import { dirname, join as joinPaths } from "pathe";
import { Document, isCollection, isSeq, visit } from "yaml";
import { MOST_EDITED_BYTES } from "../limits.js";
import type { Draft } from "../state/project.js";
import { filesOf, fileSystemOf } from "./source.js";

export interface Opening {
  readonly draft: Draft;
  readonly questions: readonly Question[];
  readonly files: Readonly<Record<string, Blob>>;
}

/** Short lists and objects stand on one line, as in the examples. */
function toYaml(data: unknown): string {
  const document = new Document(data);
  visit(document, {
    Collection(_, node, above) {
      if (
        above.filter(isCollection).length > 0 &&
        JSON.stringify(node).length < 120 &&
        !(isSeq(node) && node.items.some(isCollection))
      )
        node.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}

export async function join(files: Readonly<Record<string, Blob>>, answers?: Record<string, string>): Promise<Opening> {
  const names = Object.keys(files).sort();
  const {
    main = names[0],
    kinds,
    scenario,
    notes,
    questions,
  } = await joinFiles(fileSystemOf({ files }), names, answers);
  // A folder's every file is read as a trace, so loose traces need a folder that the scenario is not in.
  const vms = (scenario?.vms as { file: string } | undefined)?.file;
  if (vms === ".") {
    const moved = names.map((name) => [kinds.get(name) === kinds.get(main) ? `traces/${name}` : name, files[name]]);
    return join(Object.fromEntries(moved), answers);
  }
  const readers = filesOf({ files });
  const dropped = async (file: string): Promise<Draft> => ({
    title: main,
    file,
    text: files[file]?.size <= MOST_EDITED_BYTES && !file.endsWith(".gz") ? await readers.readText(file) : undefined,
    isTextDropped: true,
  });

  const results = names.find((name) => kinds.get(name) === "results");
  const { seed } = results === undefined ? {} : ((await readers.readDocument(results)).data as Fields);
  const checked = { results, ...(Number.isInteger(seed) && { seed: Number(seed) }) };
  if (scenario) {
    const traces = names.filter((name) => kinds.get(name) === "Nextflow trace");
    const tab = scenario.problem === "topology" && !scenario.jobs ? "advice" : "answer";
    return {
      files,
      questions,
      draft: { title: vms ?? main, file: "scenario.yaml", text: toYaml(scenario), notes, traces, ...checked, tab },
    };
  }
  if (kinds.get(main) === "fleet snapshot")
    return { files, questions, draft: { ...(await dropped(main)), isSnapshot: true, tab: "advice" } };
  if (kinds.get(main) !== "experiment") return { files, questions, draft: { ...(await dropped(main)), ...checked } };

  const { scenario: named, vary, seeds = 1, ...rest } = (await readers.readDocument(main)).data as Fields;
  const flow = (values: unknown): string =>
    new Document(values, { flow: true })
      .toString({ lineWidth: 0 })
      .trim()
      .replace(/^\[ (.*) \]$/s, "$1");
  const axes = Object.entries(vary ?? {}).map(([path, values]) => ({ path, values: flow(values) }));
  const draft =
    typeof named === "string"
      ? await dropped(joinPaths(dirname(main), named))
      : { title: main, file: main, text: toYaml(named), isTextDropped: true };
  return { files, questions, draft: { ...draft, tab: "experiment", experiment: { axes, seeds: Number(seeds), rest } } };
}
