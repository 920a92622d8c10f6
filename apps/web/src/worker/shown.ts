// Figures as they can be posted to the page: a Gantt chart stays in the worker until it is looked at.
import { type Block, type Figure, type Gantt, toSvg } from "@cloudsched/report/figures";
import { type ColourScale, inOwnColours } from "@cloudsched/report/internal";

export type ShownBlock =
  | Exclude<Block, { kind: "gantt" | "ranks" | "panels" | "stack" }>
  | { readonly kind: "panels" | "stack"; readonly blocks: readonly ShownBlock[] };

export interface ShownFigure extends Omit<Figure, "body"> {
  readonly body: ShownBlock;
}

export function ganttsIn(block: Block): Gantt[] {
  return block.kind === "gantt" ? [block] : "blocks" in block ? block.blocks.flatMap(ganttsIn) : [];
}

/** `colours` are the algorithms'. */
export function shown(figures: readonly Figure[], colours?: ColourScale): Promise<ShownFigure[]> {
  async function shownBlock(block: Block): Promise<ShownBlock> {
    if ("blocks" in block) return { kind: block.kind, blocks: await Promise.all(block.blocks.map(shownBlock)) };
    if (block.kind === "chart" && colours) return inOwnColours(block, colours);
    if (block.kind !== "gantt" && block.kind !== "ranks") return block;
    return { kind: "svg", name: block.name, svg: await toSvg(block) };
  }
  return Promise.all(figures.map(async (figure) => ({ ...figure, body: await shownBlock(figure.body) })));
}
