// Pegasus DAX, versions 2 and 3.
import { InputError, type Unit } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { parseQuantity } from "../text/numbers.js";
import { within } from "../text/place.js";
import { type RecordedWorkflow, Recording, type RecordingSettings, requireFew } from "./recorded.js";
import { type Element, named, readXml } from "./xml.js";

const JOBS = ["job", "dag", "dax"];

/** What a job may leave to other parts of the file. */
interface Catalogs {
  /** Of each executable. */
  readonly profiles: Map<string, Element[]>;
  /** In bytes, as a `file` or any job gives them. */
  readonly sizes: Map<string, number>;
  /** The outputs whose own job gives no size. */
  readonly unsized: [job: string, file: string][];
}

/** Reads a Pegasus DAX. A job follows the one whose output it reads, as it does in Pegasus. */
export function parseDax(text: string, settings: RecordingSettings = {}): RecordedWorkflow {
  requireFew(text, /<(?:\w+:)?(?:job|dag|dax)\s/g, "tasks");
  requireFew(text, /<(?:\w+:)?parent\s/g, "edges");
  const recording = new Recording();
  const catalogs: Catalogs = { profiles: new Map(), sizes: new Map(), unsized: [] };
  /** From the first that names a job further down, edges wait for the end, and so keep their order. */
  const waiting: [from: string, to: string, bytes: number, line: number][] = [];
  const root = readXml(text, (element, ancestors) => {
    requireDax(ancestors[0]);
    if (ancestors.length === 2 && element.name === "parent" && ancestors[1].name === "child") {
      const [from, to] = [attribute(element, "ref"), attribute(ancestors[1], "ref")];
      if (waiting.length === 0 && recording.has(from) && recording.has(to)) recording.addEdge(from, to);
      else waiting.push([from, to, 0, element.line]);
      return true;
    }
    if (ancestors.length !== 1) return false;
    if (JOBS.includes(element.name)) recordJob(element, recording, catalogs);
    else if (element.name === "executable") catalogs.profiles.set(transformationOf(element), named(element, "profile"));
    else if (element.name === "file" && sizeOf(element) !== undefined)
      catalogs.sizes.set(element.attributes.name, recording.size(number(element, "size", sizeOf(element))));
    return true;
  });
  requireDax(root);
  for (const [id, file] of catalogs.unsized) recording.addOutput(id, file, catalogs.sizes.get(file) ?? 0);
  for (const edge of waiting) recording.addEdge(...edge);
  return recording.finish(settings);
}

function requireDax({ name, line }: Element): void {
  if (name !== "adag") throw new InputError(`this is not a DAX file: its root is <${name}>, not <adag>`, { line });
}

const transformationOf = ({ attributes: { namespace = "", name, version = "1.0" } }: Element): string =>
  `${namespace}::${name}:${version}`;

function valueOf(elements: readonly Element[], key: string, namespace?: string): string | undefined {
  return elements.find(({ attributes }) => attributes.key === key && (!namespace || attributes.namespace === namespace))
    ?.text;
}

const sizeOf = (file: Element): string | undefined => file.attributes.size ?? valueOf(named(file, "metadata"), "size");

function recordJob(job: Element, recording: Recording, catalogs: Catalogs): void {
  const id = attribute(job, "id");
  const profiles = [...named(job, "profile"), ...(catalogs.profiles.get(transformationOf(job)) ?? [])];
  const runtime = job.attributes.runtime ?? valueOf(profiles, "runtime") ?? valueOf(named(job, "metadata"), "runtime");
  if (runtime === undefined) throw new InputError(`the ${job.name} ${quote(id)} has no runtime`, { line: job.line });
  // HTCondor's requests may also be expressions.
  const resource = (key: string, request: string): string | undefined =>
    valueOf(profiles, key, "pegasus") ?? /^\d+( ?[MG]B)?$/.exec(valueOf(profiles, request, "condor") ?? "")?.[0];
  recording.addTask(id, number(job, "runtime", runtime), job.line, {
    cores: number(job, "cores", resource("cores", "request_cpus")),
    memory: number(job, "memory", resource("memory", "request_memory"), "MB"),
    gpus: number(job, "gpus", resource("gpus", "request_gpus")),
  });
  for (const uses of named(job, "uses")) {
    const file = uses.attributes.name ?? attribute(uses, "file");
    const size = sizeOf(uses);
    const bytes = recording.size(number(uses, "size", size));
    if (size !== undefined && !catalogs.sizes.has(file)) catalogs.sizes.set(file, bytes);
    const link = uses.attributes.link?.trim().toLowerCase();
    if (link === "input" || link === "inout") recording.addInput(id, file);
    if (link !== "output" && link !== "inout") continue;
    if (size === undefined) catalogs.unsized.push([id, file]);
    else recording.addOutput(id, file, bytes);
  }
}

function attribute({ name, attributes, line }: Element, key: string): string {
  if (attributes[key]) return attributes[key];
  throw new InputError(`this <${name}> has no ${key}`, { line });
}

function number({ line }: Element, key: string, text: string = "0", unit?: Unit): number {
  return within({ line, path: [key] }, () => parseQuantity(text.trim(), { unit }));
}
