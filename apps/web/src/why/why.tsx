// "See why": one algorithm's decisions, to play and to step through.
import { type ReactNode, useEffect, useState } from "react";
import { useRuns } from "../state/runs.js";
import { currentSource, useProject } from "../state/work.js";
import { Field } from "../ui/controls.js";
import { useJob } from "../ui/job.js";
import { JobState } from "../ui/notes.js";
import { useAsked } from "./asked.js";
import { Player } from "./player.js";

/** The one to start on: the first of these that has run. */
const FIRST_CHOICES = ["prolis", "heft", "mqts-tc", "ahp-mq", "topology-aware", "fgrsa", "slurm", "easy"];

export default function Why(): ReactNode {
  const { about, labels, own, failure } = useRuns();
  const { code } = useProject();
  const [asked] = useState(useAsked.getState);
  useEffect(() => useAsked.setState(undefined, true), []);
  const [chosen, setChosen] = useState(asked?.label ?? "");
  const choices = [
    ...new Set([
      ...labels,
      ...(about?.algorithms ?? []).filter(({ optIn }) => !optIn).map(({ name }) => name),
      ...own.map(({ name }) => name),
    ]),
  ];
  const label: string | undefined = choices.includes(chosen)
    ? chosen
    : (FIRST_CHOICES.find((one) => labels.includes(one)) ?? labels[0] ?? own[0]?.name);
  const isOwn = own.some(({ name }) => name === label);
  const job = useJob(
    (thread) =>
      label === undefined
        ? undefined
        : thread
            .call("explain", "explain", { ...currentSource(), code: isOwn ? code : undefined }, label)
            .then((explanation) => ({ label, explanation, thread })),
    [label, isOwn && code],
    isOwn,
  );
  const { description } =
    [...(about?.algorithms ?? []), ...own].find(({ name }) => name === label?.split(":")[0]) ?? {};
  return (
    <div className="sections">
      {label !== undefined && (
        <div className="toolbar">
          <Field isInline label="Algorithm" value={label} choices={choices} onChange={setChosen} />
          <p className="muted">{description}</p>
          {job.isLoading && job.value?.label === label && <JobState job={job}>Recording again…</JobState>}
        </div>
      )}
      {!failure && !(job.isLoading && job.value?.label === label) && (
        <JobState job={job}>Recording each decision…</JobState>
      )}
      {job.value && job.value.label === label && !job.failure && !job.isStopped && (
        <Player key={label} {...job.value} {...{ asked }} />
      )}
    </div>
  );
}
