// Every call rejects with an Error whose message names the cause and the valid choices.

export as namespace lootwright;

/** The items of a link or a request, as `lootwright roll` prints them. */
export function roll(request?: Link | Request): Promise<Item[]>;
/** The same items, with the coins of a hoard, the keeper of a shop or the finds of an encounter. */
export function rollBatch(request?: Link | Request): Promise<Batch>;
/** The fragment, starting with `#`, that gives the same items in the page and in the terminal. */
export function link(request?: Request): Promise<Link>;
/** From each id that can occur to its exact probability, from 0 to 1. `affix` needs a `base` in the request. */
export function odds(request: Link | Request, by: Facet): Promise<Record<string, number>>;
/** The monsters and containers that an encounter offers. */
export function sources(from?: Tables): Promise<Source[]>;
/** What a source drops: one entry for each of `count` kills. */
export function drop(request: DropRequest): Promise<Kill[]>;
/** From the name of each drop of a source to its `chance` of at least one, and its `mean` quantity. */
export function dropOdds(request: DropRequest): Promise<Record<string, { chance: number; mean: number }>>;
/** The kills that it takes to get all of these drops. The name of an item set stands for its pieces. */
export function collect(request: DropRequest, drops: readonly string[]): Promise<Hunt>;

/** An address from the page, or its fragment. It carries its own edition and tables. */
export type Link = string;

export type Facet = "kind" | "base" | "rarity" | "material" | "quality" | "make" | "theme" | "curse" | "tier" | "affix";

export interface Tables {
  /** A file exported from the page's Tables view: its text, its bytes in UTF-8, or its parsed JSON. */
  tables?: string | object;
  /** Pins the content, so that seeds keep their items. By default, that of `tables`, or else the newest. */
  edition?: number;
}

export interface Request extends Tables {
  /** The same seed gives the same items. By default, a new one. */
  seed?: string | number;
  /** From 1 to 100,000; 12 by default. */
  count?: number;
  /** The index of the first item; 0 by default. */
  start?: number;
  /** `classic`, `adventure`, `roguelike`, `arpg`, or one of the tables' own. By default, their first. */
  preset?: string;
  /** For `roguelike`: 1 to 6. */
  tier?: number;
  /** For `roguelike`: lets items stray up to two tiers. */
  variance?: boolean;
  /** For `adventure`, the party's level. For `arpg`, the highest level of base. */
  level?: number;
  /** Only this kind, such as `weapon`. The other filters also take an id. */
  kind?: string;
  base?: string;
  rarity?: string;
  material?: string;
  quality?: string;
  make?: "soft" | "hard";
  theme?: string;
  /** For `adventure`: only cursed items. */
  cursed?: boolean;
  /** Makes a hoard worth this much gold, in place of `count` items. */
  budget?: number;
  /** Makes a shop's stock, in place of `count` items. */
  size?: "village" | "town" | "city";
  /** Makes a shop of this trade, such as `alchemist`. Of the filters, only `theme` then applies. */
  trade?: string;
}

export interface DropRequest extends Tables {
  /** A source's id or name, such as `bandit`. */
  source: string;
  /** The party's level; 1 by default. */
  level?: number;
  /** How many are in the party; 1 by default. */
  party?: number;
  /** A theme for its magic items, such as `frost`. */
  theme?: string;
  /** The same seed gives the same drops. By default, a new one. Odds do not depend on it. */
  seed?: string | number;
  /** How many kills, from 1 to 100,000; 1 by default. Odds are always for one. */
  count?: number;
}

export interface Item {
  /** Its place among its seed's items, from 0. */
  index: number;
  name: string;
  kind: string;
  base: string;
  /** The base type's name. */
  type: string;
  /** Such as `light armor [chest]`. */
  class: string;
  rarity: string;
  quality: string;
  /** Empty if its kind has none. */
  material: string;
  /** The second material, or armor's construction. */
  secondary: string;
  tier: number;
  /** The base type's level. */
  level: number;
  parts: string[];
  /** By name, with modifiers applied. */
  stats: Record<string, number>;
  affixes: Affix[];
  /** Its price in gold. */
  value: number;
  description: string;
  lore?: string;
  set?: SetPiece;
  theme?: string;
  powers?: Power[];
  curse?: Curse;
  attunement?: boolean;
  /** In d20 terms, such as 1 for a +1 sword. */
  bonus?: number;
  quirk?: string;
  /** A lead for the game master. */
  hook?: string;
}

export interface Affix {
  id: string;
  name: string;
  side: "prefix" | "suffix";
  group: string;
  level: number;
  modifiers: Modifier[];
}

export interface Modifier {
  stat: string;
  amount: number;
  /** Whether the stat is scaled by that percentage, after all additions. */
  percent: boolean;
  unit: string;
}

export interface SetPiece {
  /** The set's id and name. */
  id: string;
  name: string;
  /** This piece's id. */
  piece: string;
  pieces: [id: string, name: string][];
  piece_bonuses: Bonus[];
  set_bonuses: Bonus[];
}

export interface Bonus {
  /** How many pieces of the set it takes. */
  pieces: number;
  modifier: Modifier;
}

export interface Power {
  id: string;
  name: string;
  /** In fifth edition's terms. */
  text: string;
  /** In no game's terms. */
  neutral: string;
  activation?: string;
  purpose?: string;
  uses?: number;
  recovery?: string;
  damage?: string;
}

export interface Curse {
  id: string;
  name: string;
  tell: string;
  /** In fifth edition's terms. */
  effect: string;
  /** In no game's terms. */
  neutral: string;
  cure: string;
}

export interface Stack {
  name: string;
  quantity: number;
  /** The worth of one, in gold. */
  value: number;
}

/** How many coins there are of each metal. */
export type Pieces = Partial<Record<"platinum" | "gold" | "silver" | "copper", number>>;

export interface Batch {
  items: Item[];
  /** A hoard's or an encounter's coins: their worth in gold, and their number. */
  coins?: number;
  pieces?: Pieces;
  /** What each body or container of an encounter held. Its `items` are positions among the batch's. */
  finds?: { name: string; pieces: Pieces; things: Stack[]; items: number[] }[];
  /** An encounter's worth in gold, how many share it, and each one's share of all but the magic. */
  total?: number;
  party?: number;
  share?: number;
  /** A shop's name, keeper, trade and plain goods, and the positions of the items that it has sold. */
  shop?: string;
  keeper?: string;
  trade?: string;
  staples?: (Stack & { sold: number })[];
  sold?: number[];
}

export interface Source {
  id: string;
  name: string;
  group: string;
  note: string;
}

export interface Kill {
  index: number;
  /** Coins, plain things, and generated items, which have an `item`. */
  drops: (Stack & { item?: Item })[];
}

export interface Hunt {
  /** The kills needed on average, by half of players, and by nine in ten. */
  mean: number;
  p50: number;
  p90: number;
  drops: string[];
}
