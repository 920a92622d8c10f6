// Instance types from a price list as it is published.
import { InputError, type Warn } from "@cloudsched/core";
import { groupBy, quote, refuseToGuess, unknownName } from "@cloudsched/core/internal";
import { cached } from "../collections.js";
import { columnKey } from "../text/header.js";
import { scale } from "../text/units.js";
import { type Offer, type OfferSettings, type PricedType, readOffers } from "./offers.js";

export const ARCHITECTURES = ["x86_64", "arm64", "any"] as const;
type Architecture = (typeof ARCHITECTURES)[number];

/** Karpenter's default allowance leaves the rest to the system. */
export const USABLE_MEMORY = 0.925;

export interface PriceListSettings extends OfferSettings {
  /** The names to keep. `*` stands for any text and `?` for one character. */
  readonly only?: string | readonly string[];
  /** Needed where a list's regions differ. */
  readonly region?: string;
  /** By default x86_64. */
  readonly architecture?: Architecture;
  /** The share of a type's memory that tasks can use. By default 0.925. */
  readonly usableMemory?: number;
  readonly warn?: Warn;
}

/** One region's types, and the names of those that are left out, by the reason. */
interface Selection {
  readonly region: string;
  readonly types: Map<string, PricedType>;
  readonly leftOut: Map<string, Set<string>>;
}

/** The types that can be rented on demand and kept busy, each at its lowest price in one region. */
export function parsePriceList(text: string, settings: PriceListSettings = {}): PricedType[] {
  const { only, region, usableMemory = USABLE_MEMORY, warn } = settings;
  const listed = readOffers(text, settings);
  if (listed.length === 0) throw new InputError("this price list has no types that are rented on demand with Linux");
  const names = listed.map(({ id }) => id);
  const wanted = requireMatches(only, names, warn);
  const offers = listed.filter(({ id }) => wanted(id));

  const architecture = settings.architecture ?? defaultArchitecture(offers, warn);
  const regions = groupBy(offers, (offer) => columnKey(offer.region));
  const selections = Array.from(regions.values(), (own) => select(own, architecture));
  const { types, leftOut } = oneRegion(selections, region, warn);
  const counts = Array.from(leftOut, ([reason, ids]) => [[...ids].filter((id) => !types.has(id)).length, reason])
    .filter(([count]) => count !== 0)
    .map((words) => words.join(" "))
    .join("; ");
  if (types.size === 0) throw new InputError(`no type can be used: ${counts}`);
  if (counts) warn?.(`some types are left out: ${counts}`);
  return Array.from(types.values(), (type) => ({ ...type, memory: scale(type.memory, usableMemory) }));
}

function defaultArchitecture(offers: readonly Offer[], warn?: Warn): Architecture {
  const offersAny = (architecture: Architecture): boolean => offers.some((offer) => !faultOf(offer, architecture));
  if (offersAny("x86_64") || !offersAny("arm64")) return "x86_64";
  const reason = "all usable types are Arm ones; if your programs run on Arm, write architecture: arm64 beside file:";
  refuseToGuess(reason, warn);
  return "arm64";
}

/** Why an offer is left out, in words that follow a count. */
function faultOf({ type, isBurstable, platform }: Offer, architecture: Architecture): string | undefined {
  if (isBurstable) return "burstable, whose cores cannot be kept busy";
  if (platform === "mac") return "Mac, which are rented by the day";
  if (type === undefined) return "with no price or size";
  if (architecture === "any" || architecture === platform) return undefined;
  return `${platform === "arm64" ? "Arm" : "x86"} (to keep them, write architecture: any beside file:)`;
}

/** `offers` are those of one region. */
function select(offers: readonly Offer[], architecture: Architecture): Selection {
  const [types, leftOut] = [new Map<string, PricedType>(), new Map<string, Set<string>>()];
  for (const offer of offers) {
    const { id, type } = offer;
    const fault = faultOf(offer, architecture);
    if (fault) cached(leftOut, fault, () => new Set()).add(id);
    else if (type && type.price.hour < (types.get(id)?.price.hour ?? Infinity)) types.set(id, type);
  }
  return { region: offers[0].region, types, leftOut };
}

/** A workflow's machines exchange data, so the prices of different regions are never mixed. */
function oneRegion(selections: readonly Selection[], wanted: string | undefined, warn?: Warn): Selection {
  const names = selections.map(({ region }) => region);
  if (wanted !== undefined) {
    if (names.join("") === "") throw new InputError("this price list names no regions, so leave out region");
    const named = selections.find(({ region }) => columnKey(region) === columnKey(wanted));
    if (!named) throw new InputError(unknownName("region", wanted, names));
    return named;
  }
  const [largest, ...others] = selections.toSorted((a, b) => b.types.size - a.types.size);
  const differs = ({ types }: Selection): boolean =>
    types.size > 0 && [...largest.types].some(([id, { price }]) => types.get(id)?.price.hour !== price.hour);
  if (others.some(differs)) {
    const reason = `this list has ${names.length} regions, whose types or prices differ; choose one beside file:, as in region: ${largest.region}`;
    refuseToGuess(reason, warn);
  }
  return largest;
}

/** The test that `only` stands for. A pattern that matches none of `names` is warned of, and an error if all do so. */
export function requireMatches(
  only: string | readonly string[] | undefined,
  names: readonly string[],
  warn?: Warn,
): (name: string) => boolean {
  if (only === undefined) return () => true;
  const patterns = [only].flat();
  const idle = patterns.filter((pattern) => !names.some((name) => matches(pattern, name)));
  const reason = `no type's name matches ${idle.map(quote).join(", ")} of only`;
  if (idle.length === patterns.length) {
    const examples = names.slice(0, 3).map(quote).join(", ");
    throw new InputError(`${reason}; * stands for any text and ? for one character, in names such as ${examples}`);
  }
  if (idle.length > 0) warn?.(reason);
  return (name) => patterns.some((pattern) => matches(pattern, name));
}

/** Without letter case. Each piece between two stars takes its first place, so nothing is tried twice. */
function matches(pattern: string, name: string): boolean {
  const pieces = pattern.trim().split("*");
  let from = 0;
  return pieces.every((piece, at) => {
    const literal = piece.replace(/[.+^${}()|[\]\\]/g, "\\$&").replaceAll("?", ".");
    const search = new RegExp(`${at === 0 ? "^" : ""}${literal}${at === pieces.length - 1 ? "$" : ""}`, "gi");
    search.lastIndex = from;
    const found = search.test(name);
    from = search.lastIndex;
    return found;
  });
}
