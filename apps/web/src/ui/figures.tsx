// The figures of `report`, block by block.
import type { Drawing } from "@cloudsched/report/figures";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ShownBlock, ShownFigure } from "../worker/shown.js";
import { viewer } from "../workers.js";
import { Chart } from "./chart.js";
import { save } from "./controls.js";
import { Sentence } from "./sentence.js";
import { Svg } from "./svg.js";
import { Table } from "./table.js";

export function Figures({ figures }: { figures: readonly ShownFigure[] }): ReactNode {
  return figures.map((figure) => <Figure key={figure.title.split(": ")[0]} {...figure} />);
}

function Figure({ title, caption, body, folded }: ShownFigure): ReactNode {
  const [isOpen, setOpen] = useState(!folded);
  return (
    <details className="card figure" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <h2>
          <Sentence text={title} />
        </h2>
      </summary>
      {caption && (
        <p className="muted">
          <Sentence text={caption} />
        </p>
      )}
      {isOpen && <Block block={body} title={title} />}
    </details>
  );
}

function Block({ block, title }: { block: ShownBlock; title: string }): ReactNode {
  switch (block.kind) {
    case "table":
      return <Table label={title} rows={block.rows} isText={(column) => column < block.textColumns} />;
    case "text":
    case "note":
      return (
        <p className={block.kind === "note" ? "muted" : undefined}>
          <Sentence text={block.text} />
        </p>
      );
    case "code":
      return <pre tabIndex={0}>{block.text}</pre>;
    case "list":
      return (
        <ul className="points">
          {block.items.map((item, at) => (
            <li key={at}>
              <Sentence text={item} />
            </li>
          ))}
        </ul>
      );
    case "panels":
    case "stack":
      return (
        <div className={block.kind}>
          {block.blocks.map((part, at) => (
            <Block key={at} block={part} title={title} />
          ))}
        </div>
      );
    default:
      return <Image drawing={block} title={block.name ? `${title}: ${block.name}` : title} />;
  }
}

function Image({ drawing, title }: { drawing: Extract<Drawing, { kind: "chart" | "svg" }>; title: string }): ReactNode {
  const file = `${title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 60)}.svg`;
  return (
    <div className="image">
      {drawing.kind === "chart" ? <Chart chart={drawing} label={title} /> : <Svg svg={drawing.svg} label={title} />}
      <button
        className="button small quiet save"
        aria-label={`Save as SVG: ${title}`}
        onClick={() => save(file, viewer().call("viewer", "svg", drawing))}
      >
        <Download /> SVG
      </button>
    </div>
  );
}
