// Playing and stepping through a run.
import { grouped } from "@cloudsched/core/internal";
import { formatTime } from "@cloudsched/report/internal";
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Field } from "../ui/controls.js";
import { useLoaded } from "../ui/hooks.js";
import { FailureNote } from "../ui/notes.js";
import { Sentence } from "../ui/sentence.js";
import type { Explanation } from "../worker/explain.js";
import type { Thread } from "../workers.js";
import type { Asked } from "./asked.js";
import { StepView } from "./step.js";

interface PlayerProps {
  readonly label: string;
  readonly explanation: Explanation;
  /** Holds the steps. */
  readonly thread: Thread;
  readonly asked?: Asked;
}

const MILLISECONDS: Readonly<Record<string, number>> = { slow: 3500, steady: 1600, quick: 400, "very quick": 60 };
/** A jump over more steps may have to repeat the run, so it waits this many milliseconds for the slider to rest. */
const [FAR, JUMP_DELAY] = [200, 200];

function stepAskedFor({ timeline: { labels, start }, stepOf }: Explanation, { id, start: time }: Asked): number {
  const bar = labels.findIndex((label, at) => label === id && start[at] === time);
  return stepOf[bar < 0 ? labels.indexOf(id) : bar] ?? 0;
}

export function Player({ label, explanation, thread, asked }: PlayerProps): ReactNode {
  const { count, timeline, isPlayback } = explanation;
  const [{ wanted, isJump }, setWanted] = useState(() => ({
    wanted: asked ? stepAskedFor(explanation, asked) : 0,
    isJump: false,
  }));
  const [isPlaying, setPlaying] = useState(false);
  const [pace, setPace] = useState("steady");
  const last = count - 1;
  const at = Math.max(0, Math.min(wanted, last));
  const { value: moment, failure } = useLoaded(
    () => (count > 0 ? thread.call("explain", "moment", at) : undefined),
    [thread, at],
    isJump ? JUMP_DELAY : 0,
  );
  const isBehind = moment?.position !== at;

  function goTo(position: number, plays: boolean = false): void {
    setPlaying(plays);
    if (Number.isInteger(position)) setWanted({ wanted: position, isJump: Math.abs(position - at) > FAR });
  }
  useEffect(() => {
    if (!isPlaying || isBehind) return undefined;
    const timer = setTimeout(() => goTo(at + 1, at < last), MILLISECONDS[pace]);
    return () => clearTimeout(timer);
  }, [isPlaying, isBehind, at, last, pace]);
  useEffect(() => {
    function onKey({ key, target, altKey, metaKey }: KeyboardEvent): void {
      const hasOwnKeys = (target as Element).closest(
        "input, select, [contenteditable], [role=tab], [role=dialog], .table",
      );
      if (altKey || metaKey || hasOwnKeys) return;
      if (key === "ArrowLeft" || key === "ArrowRight") goTo(at + (key === "ArrowLeft" ? -1 : 1));
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  if (count === 0) return <p className="muted">This schedule is empty, so there is nothing to step through.</p>;

  const control = (name: string, icon: ReactNode, position: number): ReactNode => (
    <button
      className="button icon"
      aria-label={name}
      title={name}
      aria-disabled={position < 0 || position > last || position === at}
      onClick={() => goTo(position)}
    >
      {icon}
    </button>
  );
  const time = moment?.step.time;
  return (
    <>
      <section className="card player">
        <div className="transport">
          {control("First step", <SkipBack />, 0)}
          {control("Previous step", <ChevronLeft />, at - 1)}
          <button className="button primary play" onClick={() => goTo(isPlaying ? at : (at + 1) % count, !isPlaying)}>
            {isPlaying ? <Pause /> : <Play />} {isPlaying ? "Pause" : "Play"}
          </button>
          {control("Next step", <ChevronRight />, at + 1)}
          <input
            type="range"
            aria-label="Step"
            min={1}
            max={count}
            value={at + 1}
            onChange={({ target }) => goTo(target.valueAsNumber - 1)}
          />
          {count > FAR && (
            <input
              className="step-number"
              inputMode="numeric"
              aria-label="Go to step"
              placeholder="Go to step"
              onChange={({ target }) => goTo(parseInt(target.value.replaceAll(",", "")) - 1)}
              onBlur={({ target }) => (target.value = "")}
            />
          )}
          <Field isInline label="Pace" value={pace} choices={Object.keys(MILLISECONDS)} onChange={setPace} />
        </div>
        <div aria-live={isPlaying ? "off" : "polite"}>
          <p className="eyebrow">
            Step {grouped((moment?.position ?? at) + 1)} of {grouped(count)}
            {time !== undefined && ` · at ${formatTime(time - Math.max(0, timeline.from))}`}
            {isPlayback && ` · ${label} gives no reasons, so its schedule is played in time order`}
            {isBehind && !failure && <span className="spinner" />}
          </p>
          <p className="sentence">{moment && <Sentence text={moment.step.text} />}</p>
        </div>
      </section>
      {failure && <FailureNote failure={failure} />}
      {moment && <StepView {...{ label, explanation, moment }} onStep={goTo} />}
    </>
  );
}
