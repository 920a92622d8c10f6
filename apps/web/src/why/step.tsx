// One step: the schedule so far, the picture and the candidates.
import type { StepTable } from "@cloudsched/core";
import { grouped } from "@cloudsched/core/internal";
import { stepCells, timeHeading, type Timeline } from "@cloudsched/report/internal";
import { type ReactNode, useCallback, useMemo } from "react";
import type { Range } from "../gantt/frame.js";
import { Gantt } from "../gantt/gantt.js";
import { Graph } from "../gantt/graph.js";
import { LOOK } from "../gantt/paint.js";
import { Table } from "../ui/table.js";
import type { Explanation, Moment } from "../worker/explain.js";
import { Picture } from "./picture.js";

interface StepProps {
  readonly label: string;
  readonly explanation: Explanation;
  readonly moment: Moment;
  onStep(position: number): void;
}

/** In a long schedule, the chart follows the step with about this many bars in view. */
const BARS_IN_VIEW = 120;

export function StepView({ label, explanation, moment, onStep }: StepProps): ReactNode {
  const { timeline, stepOf, graph } = explanation;
  const { position, step, pictured, around } = moment;
  const { time, tables, highlight: { items, machines } = {} } = step;
  // Each step brings its own copy, which must not have the picture drawn again.
  const picture = useMemo(() => step.picture, [explanation, step.picture?.since]);
  const lookOf = useCallback(
    (bar: number) => {
      if (stepOf[bar] > position) return LOOK.hidden;
      return stepOf[bar] === position || items?.includes(timeline.labels[bar]) ? LOOK.marked : LOOK.plain;
    },
    [stepOf, position, items, timeline],
  );
  const hasGraph = graph !== undefined || pictured !== undefined;
  const stepById = useMemo(
    () => new Map(hasGraph ? timeline.labels.map((id, bar) => [id, stepOf[bar]]) : []),
    [hasGraph, timeline, stepOf],
  );
  const figure =
    picture && picture.kind !== "graph" ? (
      <Picture picture={picture} marked={machines ?? []} />
    ) : (
      hasGraph && (
        <Graph
          whole={pictured ?? graph?.whole}
          around={around}
          marked={items ?? []}
          classOf={(ids) => (ids.every((id) => (stepById.get(id) ?? Infinity) <= position) ? "done" : undefined)}
          values={picture && { name: picture.name, byId: new Map(picture.nodes.map(({ id, value }) => [id, value])) }}
          onSelect={(id) => onStep(stepById.get(id) ?? position)}
        />
      )
    );
  const name = picture?.name ?? "The workflow";
  return (
    <>
      <section className="card">
        <Gantt
          isCompact
          {...{ timeline, lookOf }}
          label={`The schedule so far, by ${label}`}
          now={time}
          markedLanes={machines}
          usualRange={rangeAround(timeline, time)}
          onSelect={(bar) => bar !== undefined && onStep(stepOf[bar])}
        >
          <h2>The schedule so far</h2>
        </Gantt>
      </section>
      {(figure || tables) && (
        <div className="step">
          {figure && (
            <section className="card">
              <h2>{(picture?.kind === "graph" && timeHeading(name)?.words) || name}</h2>
              {figure}
            </section>
          )}
          {tables && (
            <section className="card tables">
              {tables.map((table, at) => (
                <Candidates key={at} {...table} />
              ))}
            </section>
          )}
        </div>
      )}
    </>
  );
}

/** It moves on a page at a time, so that bars do not shift with every step. */
function rangeAround({ start, from, until }: Timeline, time: number | undefined): Range | undefined {
  if (time === undefined || start.length < 5 * BARS_IN_VIEW) return undefined;
  const length = ((until - from) * BARS_IN_VIEW) / start.length;
  const page = Math.floor((2 * (time - from)) / length);
  return [from + ((page - 0.5) * length) / 2, from + ((page + 1.5) * length) / 2];
}

function Candidates(table: StepTable): ReactNode {
  const { name, columns, chosen, omitted = 0 } = table;
  const { cells, hasNumbers } = stepCells(table);
  return (
    <div>
      <h2>{name}</h2>
      <Table
        label={name}
        rows={[columns, ...cells]}
        timeUnits={3}
        isText={(column) => column === 0 || !hasNumbers[column]}
        classOf={(row) => (row === chosen ? "chosen" : undefined)}
      />
      {omitted > 0 && <small>and {grouped(omitted)} more</small>}
    </div>
  );
}
