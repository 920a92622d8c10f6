import { Minus, Plus } from "lucide-react";
import { type ReactNode, useDeferredValue, useId, useMemo, useRef, useState } from "react";
import { useRuns } from "../state/runs.js";
import { edit, useProject, useWork } from "../state/work.js";
import { Field } from "../ui/controls.js";
import type { InUse } from "../worker/run.js";
import { type Controls, controlsOf, type Knob, stepped } from "./knobs.js";
import { withValue } from "./rewrite.js";

type Shown = Pick<Knob, "label" | "value" | "schema" | "unit">;

/** Those of the last text that was valid YAML, so that the controls stay put while the user types. */
export function useControls(): Controls {
  const text = useDeferredValue(useProject().text);
  const schema = useRuns(({ about }) => about?.schema);
  const inUse = useRuns((runs) => runs.inUse);
  const last = useRef<Controls>({ knobs: [], remarks: [] });
  const found = useMemo(() => text !== undefined && schema && controlsOf(text, schema, inUse), [text, schema, inUse]);
  return (last.current = found || last.current);
}

/** Edits one field of the scenario's text. */
export function ScenarioKnob({ knob }: { knob: Knob }): ReactNode {
  // Edits in a row start from the same text, so the 1 on the way to 120 leaves no trace, and the old value undoes them.
  const series = useRef<{ text: string; value: string; inUse?: InUse; edited?: string }>(undefined);
  function change(typed: string): void {
    const text = useWork.getState().project?.text ?? "";
    const start =
      series.current?.edited === text ? series.current : { text, value: knob.value, inUse: useRuns.getState().inUse };
    const edited = typed === start.value ? start.text : withValue(start.text, knob.path, typed, start.inUse);
    series.current = { ...start, edited };
    edit({ text: edited });
  }
  return <KnobControl knob={knob} onChange={change} />;
}

export function KnobControl({ knob, onChange }: { knob: Shown; onChange(typed: string): void }): ReactNode {
  const { label, value, schema, unit } = knob;
  const id = useId();
  // What is being typed, such as `1.`, would not survive its way through the scenario.
  const [typed, setTyped] = useState<string>();
  const placeholder = String(schema.default ?? "not set");
  const choices = schema.enum?.map(String) ?? (schema.type === "boolean" ? ["true", "false"] : undefined);
  if (choices) {
    const listed = ["", ...choices.filter((choice) => choice !== placeholder)];
    return <Field {...{ label, placeholder, onChange }} value={value === placeholder ? "" : value} choices={listed} />;
  }

  const step = (direction: 1 | -1): void => {
    const next = stepped(knob, direction);
    setTyped(undefined);
    if (next !== undefined) onChange(next);
  };
  const stepper = (direction: 1 | -1): ReactNode =>
    schema.type !== "string" && (
      <button
        aria-label={`${direction > 0 ? "Raise" : "Lower"} ${label}`}
        tabIndex={-1}
        disabled={stepped(knob, direction) === undefined}
        onClick={() => step(direction)}
      >
        {direction > 0 ? <Plus /> : <Minus />}
      </button>
    );
  return (
    <div className="field" title={schema.description}>
      <label htmlFor={id}>
        {label}
        {unit && /^[\d.e-]*$/.test(value) && ` (${unit})`}
      </label>
      <div className="stepper">
        <input
          {...{ id, placeholder }}
          value={typed ?? value}
          spellCheck={false}
          autoComplete="off"
          onBlur={() => setTyped(undefined)}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange(target.value);
          }}
          onKeyDown={(event) => {
            if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
            event.preventDefault();
            step(event.key === "ArrowUp" ? 1 : -1);
          }}
        />
        {stepper(-1)}
        {stepper(1)}
      </div>
    </div>
  );
}
