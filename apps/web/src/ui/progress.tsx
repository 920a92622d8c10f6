import { grouped } from "@cloudsched/core/internal";
import { formatCount } from "@cloudsched/report/internal";
import type { ReactNode } from "react";
import type { Progress } from "../worker/tune.js";
import { THREADS } from "../workers.js";

export function ProgressBar({
  done,
  total,
  noun,
  isStopped,
}: Progress & { noun: string; isStopped?: boolean }): ReactNode {
  const counts = `${grouped(done)} of ${grouped(total)} ${noun}`;
  return (
    <div className="progress">
      <progress aria-label={`${noun} done`} {...(total > 0 && { value: done, max: total })} />
      <small>
        {total === 0
          ? "Preparing…"
          : isStopped
            ? `Stopped after ${counts}`
            : `${counts}, on ${formatCount(THREADS, "core")}`}
      </small>
    </div>
  );
}
