// Errors, warnings and waiting.
import { grouped } from "@cloudsched/core/internal";
import { CircleAlert, Info, Square } from "lucide-react";
import type { ReactNode } from "react";
import type { Failure } from "../failure.js";
import type { Job } from "./job.js";
import { Sentence } from "./sentence.js";

const OPENINGS = {
  input: "",
  schedule: "Invalid schedule: ",
  fault: "This is a fault in cloudsched. Please report it: ",
};
const [MOST_UNFOLDED, MOST_WARNINGS] = [2, 50];

export function FailureNote({ failure, children }: { failure: Failure; children?: ReactNode }): ReactNode {
  return (
    <div className="note failure">
      <CircleAlert />
      <p role="alert">
        {OPENINGS[failure.kind]}
        {failure.message}
      </p>
      {children}
    </div>
  );
}

export function Warnings({ warnings }: { warnings: readonly string[] }): ReactNode {
  if (warnings.length === 0) return null;
  const list = (some: readonly string[]): ReactNode =>
    some.map((warning, at) => (
      <p key={at}>
        <Sentence text={warning} />
      </p>
    ));
  const rest = warnings.slice(MOST_UNFOLDED);
  return (
    <div className="note warning">
      <Info />
      <div>
        {list(warnings.slice(0, MOST_UNFOLDED))}
        {rest.length > 0 && (
          <details>
            <summary>{grouped(rest.length)} more</summary>
            {list(rest.slice(0, MOST_WARNINGS))}
          </details>
        )}
      </div>
    </div>
  );
}

export function Waiting({ children, onStop }: { children: ReactNode; onStop?: () => void }): ReactNode {
  return (
    <div className="waiting">
      <span className="spinner" />
      <span>{children}</span>
      {onStop && (
        <button className="button small" onClick={onStop}>
          <Square /> Stop
        </button>
      )}
    </div>
  );
}

/** What a job is doing, or why it has no result. */
export function JobState({ job, children }: { job: Job<unknown>; children: ReactNode }): ReactNode {
  if (job.isStopped) {
    return (
      <div className="waiting">
        Stopped.
        <button className="button small" onClick={job.toggle}>
          Run again
        </button>
      </div>
    );
  }
  return job.isLoading ? (
    <Waiting onStop={job.toggle}>{children}</Waiting>
  ) : (
    job.failure && <FailureNote failure={job.failure} />
  );
}
