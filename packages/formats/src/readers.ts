import type { FileSystem } from "./file-system.js";
import { readDocument, readText } from "./files.js";
import { expandScenario, loadScenario, readScenario } from "./scenario/load.js";
import type { readTraces } from "./usage/read.js";
import type { readTaskAttempts, readWorkflow } from "./workflows/read.js";
import type {
  ExpandedScenario,
  ExpandSettings,
  LoadedScenario,
  LoadSettings,
  Parser,
  ScenarioDocument,
} from "./scenario/load.js";

type Bound<Read> = Read extends (fileSystem: FileSystem, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never;

/** The functions that open files. */
export interface Readers {
  readonly loadScenario: <Scenario>(
    file: string,
    problem: Parser<Scenario>,
    settings?: LoadSettings,
  ) => Promise<LoadedScenario<Scenario>>;
  readonly readScenario: Bound<typeof readScenario>;
  readonly expandScenario: <Scenario>(
    document: ScenarioDocument,
    problem: Parser<Scenario>,
    settings?: ExpandSettings,
  ) => Promise<ExpandedScenario<Scenario>>;
  readonly readWorkflow: Bound<typeof readWorkflow>;
  readonly readTaskAttempts: Bound<typeof readTaskAttempts>;
  readonly readTraces: Bound<typeof readTraces>;
  readonly readDocument: Bound<typeof readDocument>;
  readonly readText: Bound<typeof readText>;
}

export function readersOn(fileSystem: FileSystem): Readers {
  return {
    loadScenario: (...given) => loadScenario(fileSystem, ...given),
    readScenario: (...given) => readScenario(fileSystem, ...given),
    expandScenario: (...given) => expandScenario(fileSystem, ...given),
    readWorkflow: async (...given) => (await import("./workflows/read.js")).readWorkflow(fileSystem, ...given),
    readTaskAttempts: async (...given) => (await import("./workflows/read.js")).readTaskAttempts(fileSystem, ...given),
    readTraces: async (...given) => (await import("./usage/read.js")).readTraces(fileSystem, ...given),
    readDocument: (file) => readDocument(fileSystem, file),
    readText: (file) => readText(fileSystem, file),
  };
}
