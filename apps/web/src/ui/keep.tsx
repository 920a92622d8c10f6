// Sending the work on: as a link, or as files with the command that repeats the run.
import { shellCommand } from "@cloudsched/report/internal";
import { Check, Copy, Download, Link } from "lucide-react";
import { type ReactNode, useState } from "react";
import { linkTo } from "../state/link.js";
import { PLUGIN_FILE } from "../state/project.js";
import { useRuns } from "../state/runs.js";
import { currentSource, useProject, useWork } from "../state/work.js";
import { viewer } from "../workers.js";
import { save, Sheet } from "./controls.js";

export function Keep(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="button primary" onClick={() => setOpen(true)}>
        <Link /> Share
      </button>
      {isOpen && (
        <Sheet title="Share this work" onClose={() => setOpen(false)}>
          <Ways />
          <div className="sheet-actions">
            <button className="button" onClick={() => setOpen(false)}>
              Done
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}

function Ways(): ReactNode {
  const project = useProject();
  const hasFiles = useWork(({ files }) => Object.keys(files).length > 0);
  const { labels, own, failure } = useRuns();
  const source = currentSource();
  const words = [
    ...["cloudsched", "run", source.file.replace(/^-/, "./-"), "--seed", String(source.seed)],
    ...[...labels, ...own.map(({ name }) => name)].flatMap((label) => ["-a", label]),
    ...(source.code === undefined ? [] : ["--plugin", PLUGIN_FILE]),
  ];
  const command = shellCommand(words);
  return (
    <>
      <h3>As a link</h3>
      <p className="muted">
        It holds the {project.isTextDropped ? "" : "scenario, the "}algorithms and your code, and no server stores it.
        {hasFiles && " Your files are not in it: whoever opens it is asked for them."}
        {location.hostname === "127.0.0.1" &&
          " This address is on your own machine, so they need cloudsched ui running on theirs."}
      </p>
      <Copyable label="Link" text={new URL(linkTo(project), location.href).href} />
      {!project.isSnapshot && (
        <>
          <h3>For the command line</h3>
          <p className="muted">The scenario with its files gives the same numbers there.</p>
          <Copyable label="Command" text={command} />
          <button
            className="button"
            disabled={failure !== undefined}
            onClick={() => save("scenario.zip", viewer().call("keep", "scenarioZip", source, command))}
          >
            <Download /> Download the scenario and its files
          </button>
        </>
      )}
    </>
  );
}

function Copyable({ label, text }: { label: string; text: string }): ReactNode {
  const [isCopied, setCopied] = useState(false);
  return (
    <div className="copyable">
      <input readOnly value={text} aria-label={label} onFocus={({ target }) => target.select()} />
      {isSecureContext && (
        <button className="button" onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(true))}>
          {isCopied ? <Check /> : <Copy />} {isCopied ? "Copied" : `Copy ${label.toLowerCase()}`}
        </button>
      )}
    </div>
  );
}
