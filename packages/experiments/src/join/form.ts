import type { FileKind, Readers } from "@cloudsched/formats";

/** The answer for a file that is not to be used. */
export const NONE = "none of these";

/** The files that were given, and what is asked and noted while they are joined. */
export interface Found {
  /** The files of these kinds. */
  of(...kinds: FileKind[]): string[];
  readonly form: Form;
  readonly notes: string[];
  readonly files: Readers;
}

/** Something that the files leave open. */
export interface Question {
  readonly name: string;
  readonly label: string;
  /** The answer that was given, or else one to start from. */
  readonly value: string;
  readonly choices?: readonly string[];
}

/** Collects questions, and answers each with what the user gave or else with a suggestion. */
export class Form {
  readonly questions: Question[] = [];

  constructor(private readonly answers: Readonly<Record<string, string>>) {}

  ask(name: string, label: string, suggested: string, choices?: readonly string[]): string {
    const given = Object.hasOwn(this.answers, name) ? this.answers[name] : suggested;
    const value = choices && !choices.includes(given) ? suggested : given;
    this.questions.push({ name, label, value, choices });
    return value;
  }

  /** As a scenario holds it: a number, or text with a unit. */
  askAmount(name: string, label: string, suggested: string): number | string {
    const text = this.ask(name, label, suggested).trim();
    return /^\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  }

  /** Asks only if there is a choice. */
  pick(name: string, label: string, choices: readonly string[]): string | undefined {
    return choices.length > 1 ? this.ask(name, label, choices[0], choices) : choices[0];
  }
}
