// The tokens of the DOT language, as Graphviz's scanner cuts them.
import { InputError } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { countLineFeeds } from "../../text/line-ends.js";

const KEYWORDS = ["strict", "graph", "digraph", "subgraph", "node", "edge"] as const;
type Sign = "{" | "}" | "[" | "]" | "=" | ";" | "," | ":" | "+" | "->" | "--";

/** A `word` is a name or a numeral, and a `string` is in quotes or angle brackets. Both are identifiers. */
type Kind = (typeof KEYWORDS)[number] | Sign | "word" | "string" | "end";

const KEYWORD_BY_NAME = new Map<string, Kind>(KEYWORDS.map((keyword) => [keyword, keyword]));
const SPACE = /\s+|(?:\/\/|#).*/y;
const NAME = /[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*/y;
const NUMERAL = /-?(?:\d+\.?\d*|\.\d+)/y;
const EXPONENT = /e[+-]?\d+/iy;
const GLUED = /[A-Za-z_.\u0080-\uffff][\w.\u0080-\uffff]*/y;

/** A cursor on one token. */
export class Tokens {
  kind: Kind = "end";
  /** An identifier's value, or the token as it is written. */
  value: string = "";
  private start = 0;

  constructor(
    private readonly text: string,
    private at: number = 0,
  ) {
    this.advance();
  }

  /** Moves past the token if it is of this kind. */
  accept(kind: Kind): boolean {
    if (this.kind !== kind) return false;
    this.advance();
    return true;
  }

  expect(kind: Kind): void {
    if (!this.accept(kind)) this.fail();
  }

  atIdentifier(): boolean {
    return this.kind === "word" || this.kind === "string";
  }

  /** Takes an identifier, which may be several strings joined by `+`. */
  identifier(): string {
    let { value } = this;
    if (this.accept("word")) return value;
    this.expect("string");
    while (this.accept("+")) {
      value += this.value;
      this.expect("string");
    }
    return value;
  }

  fail(reason?: string): never {
    const found = this.kind === "end" ? "the end of the file" : quote(this.value);
    throw new InputError(`this is not valid DOT: ${reason ?? `${found} is not expected here`}`, { line: this.line() });
  }

  line(): number {
    return 1 + countLineFeeds(this.text.slice(0, this.start));
  }

  advance(): void {
    this.skipSpace();
    const { text, at } = this;
    const first = text[at];
    this.start = at;
    if (at >= text.length) return this.found("end");
    if ("{}[]=;,:+".includes(first)) {
      this.at++;
      return this.found(first as Sign, first);
    }
    if (first === '"') return this.quoted();
    if (first === "<") return this.html();
    if (first === "-" && (text[at + 1] === ">" || text[at + 1] === "-")) {
      this.at += 2;
      return this.found(text[at + 1] === ">" ? "->" : "--");
    }
    if (this.skip(NAME)) {
      const name = text.slice(at, this.at);
      return this.found((name.length <= 8 && KEYWORD_BY_NAME.get(name.toLowerCase())) || "word", name);
    }
    if (!this.skip(NUMERAL)) this.fail(`${quote(first)} is not expected here; put a name that holds it in quotes`);
    // Graphviz has no exponents and refuses `size=1e6`, which can mean only one thing.
    if (this.kind === "=") this.skip(EXPONENT);
    // Graphviz warns, and reads `2nd` as the two nodes `2` and `nd`.
    if (this.skip(GLUED)) this.fail(`put ${quote(text.slice(at, this.at))} in quotes, since it begins as a number`);
    this.found("word");
  }

  private found(kind: Kind, value: string = this.text.slice(this.start, this.at)): void {
    this.kind = kind;
    this.value = value;
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }

  private skipSpace(): void {
    for (;;) {
      while (this.text.charCodeAt(this.at) <= 32) this.at++;
      const code = this.text.charCodeAt(this.at);
      if (code > 47 && code < 128) return;
      if (this.text.startsWith("/*", this.at)) {
        this.start = this.at;
        this.at = this.text.indexOf("*/", this.at + 2) + 2;
        if (this.at < 2) this.fail("this comment is not closed");
      } else if (!this.skip(SPACE)) return;
    }
  }

  /** A backslash escapes a quote or a line break. Before anything else it is kept, with what follows it. */
  private quoted(): void {
    const { text, start } = this;
    let end = start + 1;
    let escapes = false;
    for (; text[end] !== '"'; end++) {
      if (end >= text.length) this.fail("this quote is not closed");
      if (text[end] !== "\\") continue;
      escapes = true;
      end++;
    }
    this.at = end + 1;
    const written = text.slice(start + 1, end);
    this.found("string", escapes ? written.replace(/\\(\r?\n|.)/g, unescaped) : written);
  }

  private html(): void {
    const { text, start } = this;
    let depth = 0;
    do {
      if (this.at >= text.length) this.fail("this < is not closed");
      const character = text[this.at++];
      if (character === "<") depth++;
      else if (character === ">") depth--;
    } while (depth > 0);
    this.found("string", text.slice(start + 1, this.at - 1));
  }
}

function unescaped(pair: string, escaped: string): string {
  return escaped === '"' ? escaped : escaped.endsWith("\n") ? "" : pair;
}
