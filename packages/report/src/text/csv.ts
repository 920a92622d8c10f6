import Papa from "papaparse";

const PIECE = 1 << 16;
/** Text that needs neither quotes nor an apostrophe. */
const PLAIN = /^\w([\w .#:/-]*\w)?$/;

/** CSV that a spreadsheet opens safely: text that it would take for a formula gets a leading apostrophe. */
export function csvPieces(columns: readonly string[], rows: Iterable<object>): Generator<string> {
  return csvOf(columns, rows, (row) => columns.map((column) => (row as Record<string, unknown>)[column]));
}

/** The same, for rows whose cells are made on demand. */
export function* csvOf<Row>(
  columns: readonly string[],
  rows: Iterable<Row>,
  cellsOf: (row: Row) => readonly unknown[],
): Generator<string> {
  let text = lineOf(columns);
  for (const row of rows) {
    text += lineOf(cellsOf(row));
    if (text.length < PIECE) continue;
    yield text;
    text = "";
  }
  yield text;
}

const lineOf = (cells: readonly unknown[]): string => `${cells.map(cellOf).join(",")}\n`;

function cellOf(value: unknown): string | number {
  if (typeof value === "number" || (typeof value === "string" && PLAIN.test(value))) return value;
  if (value === undefined || value === null || value === "") return "";
  const isList = Array.isArray(value) && value.every((item) => typeof item !== "object");
  const cell = isList ? value.join(" ") : typeof value === "object" ? JSON.stringify(value) : value;
  return Papa.unparse([[cell]], { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ });
}
