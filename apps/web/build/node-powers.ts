// Gives the workers Node 20's powers, to the last bit: see src/worker/math.ts.
import { createRequire } from "node:module";
import { type Plugin, Visitor } from "vite";

const POW = createRequire(import.meta.url).resolve("@stdlib/math-base-special-pow");

/** V8 has no shortcut for these exponents, and subtracts the last term before it divides. */
function asInV8(code: string): string {
  return code
    .replace(/y === (-0\.5|3\.0|4\.0) /g, "false ")
    .replace("( (z*t1) / (t1-2.0) ) - ( w + (z*w) )", "(z*t1) / ( (t1-2.0) - ( w + (z*w) ) )");
}

const library: Plugin = {
  name: "pow-as-in-v8",
  transform: { filter: { id: /math-base-special-pow\/lib\/(main|pow2)\.js$/ }, handler: asInV8 },
};

/** The operator `**` cannot be replaced as `Math.pow` can, so the packages get calls in its place. */
const operator: Plugin = {
  name: "pow-for-operator",
  transform: {
    filter: { id: /packages\/[^/]+\/src\//, code: " ** " },
    handler(code) {
      const characters = code.split("");
      new Visitor({
        BinaryExpression({ operator, start, left, end }) {
          if (operator !== "**") return;
          characters[start] = ` nodePow(${characters[start]}`;
          characters.splice(code.indexOf("**", left.end), 2, ",", "");
          characters[end - 1] += ")";
        },
      }).visit(this.parse(code));
      return `import nodePow from ${JSON.stringify(POW)};${characters.join("")}`;
    },
  },
};

export const nodePowers: Plugin[] = [library, operator];
