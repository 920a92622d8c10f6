// Engines round these functions differently in the last bit, which can send a search another way. These give Node 20's
// bits, so the app gives the command line's results. The build turns the packages' `**` into calls of `pow`.
import exp from "@stdlib/math-base-special-exp";
import expm1 from "@stdlib/math-base-special-expm1";
import log from "@stdlib/math-base-special-ln";
import log1p from "@stdlib/math-base-special-log1p";
import pow from "@stdlib/math-base-special-pow";
import { cos } from "./cos.js";

Object.assign(Math, { cos, exp, expm1, log, log1p, pow });
