// One run's schedule, with the details of the selected bar and the workflow's graph.
import { type Timeline, visible } from "@cloudsched/report/internal";
import { Footprints, X } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { barFacts, Gantt } from "../gantt/gantt.js";
import { Graph } from "../gantt/graph.js";
import { useRuns } from "../state/runs.js";
import { showTab } from "../state/work.js";
import { DownloadMenu, Field } from "../ui/controls.js";
import { useLoaded } from "../ui/hooks.js";
import { FailureNote, Waiting } from "../ui/notes.js";
import { Sentence } from "../ui/sentence.js";
import { useAsked } from "../why/asked.js";
import type { Figures, Schedule as Chart, Ticket } from "../worker/viewer.js";
import { viewer } from "../workers.js";

const nameOf = ({ label, variant }: Chart): string => (variant ? `${label} (${variant})` : label);

export function Schedule({
  ticket,
  schedules,
  graph,
  isBehind,
}: Figures & { ticket: Ticket; isBehind: boolean }): ReactNode {
  const { call } = viewer();
  const [chosen, setChosen] = useState<string>();
  const chart = schedules.find((one) => nameOf(one) === chosen) ?? schedules[0];
  const { value: timeline, failure } = useLoaded(() => call("viewer", "timeline", ticket, chart), [ticket, chart]);
  // The id outlasts a change of the scenario or the algorithm, and the bar does not.
  const [selection, setSelection] = useState<{ id: string; bar?: number }>();
  const bar =
    timeline &&
    selection &&
    (timeline.labels[selection.bar ?? -1] === selection.id ? selection.bar : timeline.labels.indexOf(selection.id));
  const selected = bar === -1 ? undefined : bar;
  const critical = useMemo(() => new Set(timeline?.labels.filter((_, at) => timeline.critical[at])), [timeline]);
  const { value: around } = useLoaded(
    async () => graph && selection && call("viewer", "neighbours", ticket, selection.id),
    [ticket, selection?.id],
  );
  const downloads = [
    {
      title: "This schedule as CSV",
      file: "schedule.csv",
      make: () => call("viewer", "scheduleCsv", ticket, chart.label),
    },
    { title: "This chart as SVG", file: "schedule.svg", make: () => call("viewer", "scheduleSvg", ticket, chart) },
  ];
  return (
    <section className="card">
      <div className="card-head">
        <h2>Schedule</h2>
        {isBehind && <span className="spinner" />}
        <DownloadMenu label="Save" downloads={downloads} />
      </div>
      {failure && <FailureNote failure={failure} />}
      {timeline ? (
        <Gantt
          {...{ timeline, selected }}
          label={`The schedule by ${nameOf(chart)}`}
          onSelect={(at) => setSelection(at === undefined ? undefined : { id: timeline.labels[at], bar: at })}
        >
          <Field
            isInline
            label="Algorithm"
            value={nameOf(chart)}
            choices={schedules.map(nameOf)}
            onChange={setChosen}
          />
        </Gantt>
      ) : (
        <Waiting>Laying out the bars…</Waiting>
      )}
      <div aria-live="polite">
        {timeline && selected !== undefined && (
          <Details
            {...{ ticket, timeline }}
            label={chart.label}
            bar={selected}
            onClose={() => setSelection(undefined)}
          />
        )}
      </div>
      {graph && (
        <div className="under">
          <h3>Tasks and their dependencies</h3>
          <Graph
            whole={graph.whole}
            around={around}
            marked={selection ? [selection.id] : []}
            classOf={(ids) => (ids.some((id) => critical.has(id)) ? "critical" : undefined)}
            onSelect={(id) => setSelection({ id })}
          />
        </div>
      )}
    </section>
  );
}

function Details({
  ticket,
  label,
  timeline,
  bar,
  onClose,
}: {
  ticket: Ticket;
  label: string;
  timeline: Timeline;
  bar: number;
  onClose(): void;
}): ReactNode {
  const id = timeline.labels[bar];
  const { value: facts = [] } = useLoaded(() => viewer().call("viewer", "facts", ticket, id), [ticket, id]);
  // Schedules that came from a file cannot be run again.
  const canStep = useRuns(({ labels, own }) => labels.includes(label) || own.some(({ name }) => name === label));
  function seeWhy(): void {
    useAsked.setState({ label, id, start: timeline.start[bar] }, true);
    showTab("why");
  }
  return (
    <div className="selection">
      <div className="card-head">
        <h3>{visible(id)}</h3>
        {canStep && (
          <button className="button small" onClick={seeWhy}>
            <Footprints /> Go to its step
          </button>
        )}
        <button className="button small quiet icon" aria-label="Clear the selection" onClick={onClose}>
          <X />
        </button>
      </div>
      <dl>
        {[...barFacts(timeline, bar), ...facts].map(([name, value], at) => (
          <div key={at}>
            <dt>{name}</dt>
            <dd>{visible(value)}</dd>
          </div>
        ))}
      </dl>
      {timeline.details[bar] && (
        <p className="muted">
          <Sentence text={timeline.details[bar]} />
        </p>
      )}
    </div>
  );
}
