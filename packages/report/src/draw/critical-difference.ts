// Demšar's diagram: the algorithms on an axis of mean ranks, with a bar across those that the test cannot tell apart.
import type { MeanRanks } from "../blocks.js";
import { FONT, type TextWidth, wrap } from "../text/width.js";
import { visible } from "../text/words.js";
import { pixels } from "./gantt-rows.js";
import { COLUMN_WIDTH, html, type Markup } from "./page.js";

const [TEXT, LINE, AXIS, BAR_STEP, WIDEST_LABEL] = [11, 13, 58, 6, 115];

export function drawRanks({ ordered, groups, criticalDifference }: MeanRanks, textWidth: TextWidth): Markup {
  const count = ordered.length;
  const labels = ordered.map(({ name }) => wrap(visible(name), WIDEST_LABEL, TEXT, textWidth));
  const half = Math.ceil(count / 2);
  const room = (side: string[][]): number => 14 + Math.max(...side.flat().map((line) => textWidth(line, TEXT)));
  const [left, right] = [room(labels.slice(0, half)), COLUMN_WIDTH - room(labels.slice(half))].map(pixels);
  const x = (rank: number): number => pixels(left + ((right - left) * (rank - 1)) / (count - 1));

  const bars = groups.map(
    ([first, last], at) =>
      html`<path d="M${x(ordered[first].meanRank) - 3} ${AXIS + 8 + at * BAR_STEP}H${x(ordered[last].meanRank) + 3}"><title>The test cannot tell apart\n${ordered
        .slice(first, last + 1)
        .map(({ name }) => name)
        .join(", ")}</title></path>`,
  );
  // Each side is filled from its end of the axis inwards, so that no lines cross.
  const free = [0, 0].fill(AXIS + 12 + bars.length * BAR_STEP);
  const order = [...ordered.keys()].map((at) => (at < half ? at : count - 1 - (at - half)));
  const pointers = order.map((at) => {
    const side = at < half ? 0 : 1;
    const top = free[side];
    free[side] += labels[at].length * LINE + 3;
    const [end, text, anchor] = side === 0 ? [left - 7, left - 10, "end"] : [right + 7, right + 10, "start"];
    const lines = labels[at].map(
      (line, row) =>
        html`<text x="${pixels(text)}" y="${top + 10 + row * LINE}" text-anchor="${anchor}">${line}</text>`,
    );
    return html`<g><title>${ordered[at].name}\nmean rank ${ordered[at].meanRank.toFixed(2)}</title><path d="M${x(ordered[at].meanRank)} ${AXIS}V${top + 6}H${pixels(end)}" fill="none" stroke="#000000" stroke-width="0.7"/>${lines}</g>`;
  });
  const stride = Math.ceil((count * 20) / (right - left));
  const ticks = ordered.map(
    (_, at) =>
      html`<path d="M${x(at + 1)} ${AXIS}v-4" stroke="#000000"/>${at % stride === 0 && html`<text x="${x(at + 1)}" y="${AXIS - 7}">${at + 1}</text>`}`,
  );
  const fits = criticalDifference <= count - 1;
  const ruler =
    fits && html`<path d="M${left} 16v6m0 -3H${x(1 + criticalDifference)}m0 -3v6" fill="none" stroke="#000000"/>`;
  const height = Math.max(...free) + 2;
  return html`<svg xmlns="http://www.w3.org/2000/svg" class="marks" width="${COLUMN_WIDTH}" height="${height}" viewBox="0 0 ${COLUMN_WIDTH} ${height}" font-family="${FONT}" font-size="${TEXT}" role="img"><text x="${left}" y="12">critical difference ${criticalDifference.toFixed(2)}</text>${ruler}<g text-anchor="middle"><text x="${pixels((left + right) / 2)}" y="${AXIS - 22}">mean rank</text>${ticks}</g><path d="M${left} ${AXIS}H${right}" stroke="#000000"/>${pointers}<g stroke="#000000" stroke-width="3">${bars}</g></svg>`;
}
