import { clockInCell, timeHeading, timesInCell, visible } from "@cloudsched/report/internal";
import type { ReactNode } from "react";
import { reworded, Sentence } from "./sentence.js";

type TableCell = string | { readonly text: string; readonly bold?: boolean; readonly mark?: number };

interface TableProps {
  readonly label: string;
  /** The header comes first. */
  readonly rows: readonly (readonly TableCell[])[];
  readonly isText?: (column: number) => boolean;
  /** A column of times is shown in so many units: `2 h 5 min` has two. */
  readonly timeUnits?: number;
  /** These take a row's position below the header. */
  readonly classOf?: (row: number) => string | undefined;
  readonly before?: (row: number) => ReactNode;
}

const textOf = (cell: TableCell): string => (typeof cell === "string" ? cell : cell.text);

export function Table({
  label,
  rows: [header, ...rows],
  isText = (column) => column === 0,
  timeUnits = 2,
  classOf,
  before,
}: TableProps): ReactNode {
  const times = header.map((cell) => timeHeading(textOf(cell)));
  function content(cell: TableCell, column: number): ReactNode {
    const [text, time] = [textOf(cell), times[column]];
    const { bold, mark } = typeof cell === "string" ? { bold: false, mark: 0 } : cell;
    const asTime = time ? timesInCell(text, time, timeUnits) : !isText(column) && clockInCell(text);
    const shown = asTime ? reworded(asTime) : column > 0 ? <Sentence text={text} /> : visible(text);
    return (
      <>
        {bold ? <b>{shown}</b> : shown}
        {mark ? (mark > 0 ? " +" : " −") : ""}
      </>
    );
  }
  const align = (column: number): string | undefined => (isText(column) ? "text" : undefined);
  return (
    <div className="table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {header.map((cell, column) => (
              <th key={column} scope="col" className={align(column)}>
                {visible(times[column]?.words ?? textOf(cell))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at} className={classOf?.(at)}>
              {row.map((cell, column) => (
                <td key={column} className={align(column)}>
                  {column === 0 && before?.(at)}
                  {content(cell, column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
