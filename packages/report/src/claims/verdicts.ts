// The verdicts for the terminal, as JSON and as Markdown.
import { FORMAT_VERSION, type Trial } from "@cloudsched/experiments";
import type { FinalVerdict, JudgedClaim } from "@cloudsched/experiments/internal";
import { type Cells, textTable } from "../text/table.js";

export const WORDS: Record<FinalVerdict, string> = {
  reproduced: "reproduced",
  partly: "partly reproduced",
  "not-reproduced": "not reproduced",
  untestable: "untestable",
};

export const METHOD =
  "Each claim is judged by a rule stated with it, from the runs under our main assumptions alone. It is untestable if a " +
  "bound or a ceiling rules it out for any algorithm on that workload. Where a paper leaves something open, the same " +
  "rule is applied under other plausible values, which never changes the verdict. Figures in brackets are 95% " +
  "intervals. A claim that is not reproduced here may still hold on its authors' own data.";

/** The verdict, and under how many assumptions the claim holds, the main ones included. */
export function verdictInWords({ verdict, sensitivity }: JudgedClaim): string {
  if (sensitivity.length === 0) return WORDS[verdict];
  const all = [verdict, ...sensitivity.map((one) => one.verdict)];
  const [whole, part] = ["reproduced", "partly"].map((kind) => all.filter((one) => one === kind).length);
  return `${WORDS[verdict]}; holds under ${whole + part} of ${all.length} assumptions${part > 0 ? ` (${part} in part)` : ""}`;
}

export function tally(trials: readonly Trial[]): Cells {
  return [
    ["paper", ...Object.values(WORDS)],
    ...trials.map(({ problem, claims }) => [
      problem.name,
      ...Object.keys(WORDS).map((kind) => String(claims.filter(({ verdict }) => verdict === kind).length)),
    ]),
  ];
}

export function verdictDocument(trials: readonly Trial[], quick: boolean): object {
  return {
    formatVersion: FORMAT_VERSION,
    quick,
    papers: trials.map(({ problem: { name, paper } }) => ({
      problem: name,
      citation: paper.citation,
      assumptions: paper.assumptions,
    })),
    claims: trials.flatMap(({ problem, claims }) =>
      claims.map((claim) => ({ problem: problem.name, ...claim, mainVerdict: claim.verdict })),
    ),
  };
}

export function verdictText(trials: readonly Trial[]): string {
  return [...trials.map(paperText), textTable(tally(trials))].join("\n\n");
}

function paperText({ problem: { name, paper }, claims }: Trial): string {
  return [
    `${name}: ${paper.citation}`,
    ...claims.map((one) => {
      const lines = [verdictInWords(one), `paper: ${one.paper}`, `ours:  ${one.measured}`, `rule:  ${one.rule}`];
      return [`  ${one.claim}`, ...lines].join("\n    ");
    }),
    ...(paper.assumptions.length > 0 ? [["  Assumed:", ...paper.assumptions].join("\n    - ")] : []),
  ].join("\n\n");
}

/** Text that Markdown leaves as it is. Spans in backquotes stay code. */
export function plain(text: string): string {
  return text.replace(/\s+/g, " ").replace(/`[^`]*`|[\\*_<[]/g, (found) => (found.length > 1 ? found : `\\${found}`));
}

function markdownTable([header, ...rows]: Cells): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(line).join("\n");
}

/** One page. The rules, the assumptions and what each of them gave are left to report.html. */
export function verdictMarkdown(trials: readonly Trial[], command: string): string {
  const [header, ...counts] = tally(trials);
  const rowOf = (one: JudgedClaim): string[] => {
    const verdict = verdictInWords(one).replace(/^[^;]+/, "**$&**");
    return [plain(one.claim), verdict, plain(one.paper), plain(one.measured)];
  };
  const blocks = [
    "# The papers' claims",
    METHOD,
    `\`${command} --out DIR\` writes this page, and a report with each rule, what we assumed, and the figures under every assumption. The \`batch\` claims use the KTH log if \`CLOUDSCHED_KTH_LOG\` names it.`,
    markdownTable([header, ...counts.map(([name, ...rest]) => [`[${name}](#${name})`, ...rest])]),
    ...trials.flatMap(({ problem: { name, paper }, claims }) => [
      `## ${name}`,
      plain(paper.citation),
      markdownTable([["claim", "verdict", "the paper", "ours"], ...claims.map(rowOf)]),
    ]),
  ];
  return `${blocks.join("\n\n")}\n`;
}
