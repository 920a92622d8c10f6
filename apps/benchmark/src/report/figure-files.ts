// The folder figures/, which has each image of a report as SVG and as PDF.
import { join } from "node:path";
import { makeFolder, writeAtomically } from "../output/files.js";
import { COLUMN_WIDTH, type Figure, type Image, type Markup } from "./page.js";
import { pdfOf, type Size } from "./pdf.js";

const COLUMN_POINTS = 240;
/** An image that does not fit one column may span two. */
const PAGE_POINTS = 504;
/** File systems count bytes, and a character takes up to four. */
const LONGEST_NAME = 40;
/** So many images' files wait for the disk together. */
const WRITTEN_AT_ONCE = 16;

export class FigureFiles {
  private readonly images = new Map<string, Image>();

  /** Files the images in `body` under names that start with `start`, which must suit a file. Returns `body`. */
  add(start: string, body: Markup): Markup {
    body.images.forEach((one, at) => {
      const own = one.name ?? (body.images.length > 1 ? String(at + 1) : "");
      const stem = own === "" ? start : `${start}-${[...stemOf(own)].slice(0, LONGEST_NAME / 2).join("")}`;
      let file = stem;
      for (let repeat = 2; this.images.has(file.toLowerCase()); repeat++) file = `${stem}-${repeat}`;
      this.images.set(file.toLowerCase(), { name: file, inColumn: one.inColumn });
    });
    return body;
  }

  addFigure({ title, body }: Figure, prefix: string = ""): void {
    this.add(stemOf(`${prefix} ${title.split(": ")[0].toLowerCase()}`), body);
  }

  async write(folder: string): Promise<void> {
    await makeFolder(join(folder, "figures"));
    const images = [...this.images.values()];
    for (let first = 0; first < images.length; first += WRITTEN_AT_ONCE) {
      const files = new Map<string, string | Buffer>();
      for (const { name, inColumn } of images.slice(first, first + WRITTEN_AT_ONCE)) {
        const { svg, size } = inPoints(await inColumn());
        files.set(`${name}.svg`, svg).set(`${name}.pdf`, await pdfOf(svg, size));
      }
      await Promise.all(
        Array.from(files, ([file, content]) => writeAtomically(join(folder, "figures", file), content)),
      );
    }
  }
}

function stemOf(name: string): string {
  const words = name.replaceAll("'", "").match(/[\p{L}\p{N}]+(\.[\p{L}\p{N}]+)*/gu) ?? ["figure"];
  const stem = words.join("-");
  return [...stem].slice(0, /^[\w.-]*$/.test(stem) ? 2 * LONGEST_NAME : LONGEST_NAME).join("");
}

/** The image with its printed size in place of its size in pixels. */
function inPoints(svg: string): { svg: string; size: Size } {
  const [pixels, wide, high] = / width="([\d.]+)" height="([\d.]+)"/.exec(svg) as RegExpExecArray;
  const scale = Math.min(COLUMN_POINTS / COLUMN_WIDTH, PAGE_POINTS / Number(wide));
  const [width, height] = [wide, high].map((length) => Math.round(10 * scale * Number(length)) / 10);
  return { svg: svg.replace(pixels, ` width="${width}pt" height="${height}pt"`), size: { width, height } };
}
