import { type Reworded, timesInSentence, visible } from "@cloudsched/report/internal";
import { Fragment, type ReactNode } from "react";

/** A time in words has the number that it stands for as its title. */
export function reworded({ text, written }: Reworded): ReactNode {
  return written === undefined ? (
    visible(text)
  ) : (
    <span className="time" title={written}>
      {text}
    </span>
  );
}

/** A package's sentence, with its times as `2 h 5 min`. */
export function Sentence({ text }: { text: string }): ReactNode {
  return timesInSentence(text.replaceAll("\n", " ")).map((piece, at) => (
    <Fragment key={at}>{reworded(piece)}</Fragment>
  ));
}
