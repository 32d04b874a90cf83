// The headline figures for plainly typed input, while the engine loads. This is the page's only
// second copy of a rule, and a test holds it equal to the engine. Whatever it does not fully
// understand gives null, and waits. FIDE's figures are whole hundredths here too.

import { type Fields, filled, gamesOf, K_FACTS, type Tournament } from "../state/record.ts";
import type { Request } from "./protocol.ts";

interface Edition {
  starts: string;
  cap: number;
  limitsK: boolean;
  halvesUp: boolean;
  oneCap: boolean;
  kForAll: number | null;
  uncappedFrom: number | null;
  unratedAbove: number | null;
}

/** The rules' tables and limits, exported from the Python package when the page is built. */
export interface Rules {
  steps: number[];
  dp: number[];
  editions: Record<string, [Edition, ...Edition[]]>;
  unratedGap: number;
  mostKTimesGames: number;
  ratings: [number, number];
  highestK: number;
  textbookK: number;
  ks: Record<"top" | "usual" | "newcomer", number>;
  kLimits: Record<"topRating" | "juniorRating" | "juniorAge" | "newcomerGames", number>;
}

// The answers have the same keys as the engine's JSON.
export interface Total {
  change: number;
  new_rating: number;
  rounded_rating: number;
  k?: number;
  logistic?: Total | null;
}
export type Performance = ReturnType<typeof performance>;
export type QuickAnswer =
  | Performance
  | (Total & { expected?: number | null; performance?: Performance })
  | { expected: number | null; k: number; outcomes: Record<"win" | "draw" | "loss", Total> };

type PlayedGame = { opponent: number; score: number };
type RatedEvent = { own: number; games: PlayedGame[]; rule: Edition };

const SCORES = new Map(Object.entries({ 1: 100, 0.5: 50, 0: 0 }));
const UNPLAYED = ["", "open", "+", "-"];
const WITHOUT_OPPONENT = ["bye", "0.5bye", "1bye", "pab", "0.5pab"];
const ARGS = "rating opponent result k opponent_k method date rate games points".split(" ");
const MOST_GAMES = 1000;

class NotPlain extends Error {}

function assertPlain(plain: unknown): asserts plain {
  if (!plain) throw new NotPlain();
}

const assertOnlyFields = (fields: Fields, names: string[]) =>
  assertPlain(Object.keys(filled(fields)).every((name) => names.includes(name)));
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const halfUp = (value: number) => Math.floor(value + 0.5);
const awayFromZero = (value: number) => Math.sign(value) * halfUp(Math.abs(value));
const logisticScore = (gap: number) => 1 / (1 + 10 ** (-gap / 400));
const tableScore = (gap: number, { steps }: Rules) =>
  50 + Math.sign(gap) * steps.filter((step) => step <= Math.abs(gap)).length;

/** Return the expected and actual score of each game that counts. */
function ratedGames({ own, games, rule }: RatedEvent, rules: Rules) {
  const counted = games.filter(({ opponent }) => {
    const high = rule.unratedAbove !== null && Math.max(own, opponent) > rule.unratedAbove;
    return !(high && Math.abs(own - opponent) >= rules.unratedGap);
  });
  const gaps = counted.map(({ opponent }) => own - opponent);
  const widest = gaps.indexOf(Math.max(...gaps));
  const lifted = rule.uncappedFrom !== null && own >= rule.uncappedFrom;
  return counted.map(({ opponent, score }, index) => {
    const gap = own - opponent;
    const capped = rule.oneCap ? index === widest && gap > 0 : !lifted;
    const limited = capped ? Math.max(-rule.cap, Math.min(gap, rule.cap)) : gap;
    return { hoped: tableScore(limited, rules), score };
  });
}

function total(
  base: number,
  ownK: number,
  events: RatedEvent[],
  fide: boolean,
  rules: Rules,
): Total {
  const surpluses = events.flatMap((s) =>
    s.games.map((g) => g.score / 100 - logisticScore(s.own - g.opponent)),
  );
  const change = ownK * sum(surpluses);
  const logistic = {
    change,
    new_rating: base + change,
    rounded_rating: base + awayFromZero(change),
  };
  if (!fide) return { ...logistic, k: ownK, logistic: null };
  const games = events.flatMap((event) => ratedGames(event, rules));
  const latest = events.map(({ rule }) => rule).reduce((a, b) => (b.starts > a.starts ? b : a));
  const k = Math.min(
    ownK,
    latest.limitsK ? Math.floor(rules.mostKTimesGames / games.length) : ownK,
  );
  const hundredths = k * sum(games.map(({ score, hoped }) => score - hoped));
  const rounded_rating = base + (latest.halvesUp ? halfUp : awayFromZero)(hundredths / 100);
  const new_rating = (100 * base + hundredths) / 100;
  return { change: hundredths / 100, new_rating, rounded_rating, k, logistic };
}

function performance(opponents: number[], points: number, rules: Rules) {
  const count = opponents.length;
  assertPlain(count > 0 && count <= MOST_GAMES && points <= 100 * count);
  const [mean, widest] = [sum(opponents) / count, rules.dp.at(-1) ?? 0];
  const edge = halfUp(points / count) - 50;
  const dropped = 100 * count - points;
  let [low, high] = [Math.min(...opponents) - widest, Math.max(...opponents) + widest];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (sum(opponents.map((each) => tableScore(middle - each, rules))) < points) low = middle + 1;
    else high = middle;
  }
  return {
    game_count: count,
    points: points / 100,
    percent: halfUp((100 * points) / count) / 100,
    average: halfUp(mean),
    fide: halfUp(mean) + Math.sign(edge) * (rules.dp[Math.abs(edge) - 1] ?? 0),
    linear: halfUp((sum(opponents) + 4 * (points - dropped)) / count),
    logistic: points && dropped ? halfUp(mean + 400 * Math.log10(points / dropped)) : null,
    exact: low,
  };
}

function answer({ question, args, tournaments = [] }: Request, rules: Rules, today: string) {
  const fide = (args.method ?? "fide") === "fide";

  function wholeNumber(text = "", lowest = 0, highest = 1_000_000) {
    assertPlain(/^(0|[1-9]\d*)$/.test(text) && Number(text) >= lowest && Number(text) <= highest);
    return Number(text);
  }
  const rating = (text = "") =>
    wholeNumber(fide ? text.replace(/^([1-9])[.,](\d{3})$/, "$1$2") : text, ...rules.ratings);

  function edition(day: string) {
    const editions = Object.entries(rules.editions).find(([r]) => r === (args.rate ?? "standard"));
    assertPlain(
      editions && /^[12]\d{3}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day),
    );
    return editions[1].findLast((each) => each.starts <= day) ?? editions[1][0];
  }

  /** Return the K that was given, or else the K of article 8.3.3. */
  function kFactor(own: number) {
    const [{ ks, kLimits }, year] = [rules, Number((args.date ?? today).slice(0, 4))];
    const age = args.born ? year - wholeNumber(args.born, 1900, year) : Number.POSITIVE_INFINITY;
    const games = args.games_played ? wholeNumber(args.games_played) : Number.POSITIVE_INFINITY;
    const peak = args.peak ? wholeNumber(args.peak, own, rules.ratings[1]) : own;
    if (args.k) return wholeNumber(args.k, 1, rules.highestK);
    if (!fide) return rules.textbookK;
    assertPlain(question !== "period");
    const isJunior = peak < kLimits.juniorRating && age <= kLimits.juniorAge;
    const isNew = isJunior || games < kLimits.newcomerGames;
    return rule.kForAll ?? (peak >= kLimits.topRating ? ks.top : isNew ? ks.newcomer : ks.usual);
  }

  function playedGames(tournament: Tournament): PlayedGame[] {
    assertOnlyFields(tournament.fields, tournaments[1] ? ["name", "date", "rating"] : ["name"]);
    const games = gamesOf(tournament);
    assertPlain(games.length > 0 && games.length <= MOST_GAMES);
    return games.flatMap(({ fields }) => {
      assertOnlyFields(fields, ["opponent", "result", "name", "federation"]);
      const { opponent: text = "", result = "" } = fields;
      if (WITHOUT_OPPONENT.includes(result) || (!text && UNPLAYED.includes(result))) return [];
      const [opponent, score] = [fide && text === "0" ? null : rating(text), SCORES.get(result)];
      assertPlain(score !== undefined || UNPLAYED.includes(result));
      return opponent === null || score === undefined ? [] : [{ opponent, score }];
    });
  }

  function performanceOf(games: PlayedGame[]) {
    const opponents = games.map(({ opponent }) => opponent);
    return performance(opponents, sum(games.map(({ score }) => score)), rules);
  }

  assertOnlyFields(args, [...ARGS, ...K_FACTS]);
  assertPlain(fide || args.method === "logistic");
  const rule = edition(args.date ?? today);
  if (question === "performance") {
    if (tournaments[0]) return performanceOf(tournaments.flatMap(playedGames));
    const points = /^(\d{1,4})(?:([.,]5| ?½)|[.,]0)?$/.exec(args.points ?? "");
    assertPlain(points && args.games && /^[\d.,;\s]+$/.test(args.games));
    const words = args.games.split(/[;\s]+|(?<=\d{3}),\s*/).filter(Boolean);
    return performance(words.map(rating), 100 * Number(points[1]) + (points[2] ? 50 : 0), rules);
  }
  const own = rating(args.rating);
  const k = kFactor(own);
  if (question === "game") {
    const opponent = rating(args.opponent);
    if (args.opponent_k) wholeNumber(args.opponent_k, 1, rules.highestK);
    const event = (score: number) => ({ own, games: [{ opponent, score }], rule });
    const after = (score: number) => total(own, k, [event(score)], fide, rules);
    const [game] = ratedGames(event(0), rules);
    const hoped = !fide ? logisticScore(own - opponent) : game ? game.hoped / 100 : null;
    const outcomes = { win: after(100), draw: after(50), loss: after(0) };
    if (!args.result) return { expected: hoped, k: outcomes.win.k ?? k, outcomes };
    const score = SCORES.get(args.result);
    assertPlain(score !== undefined);
    return { expected: hoped, ...after(score) };
  }
  assertPlain(tournaments[0] && question === (tournaments[1] ? "period" : "tournament"));
  // 7.1.3: an event goes on the first list after its end. Events on several lists need the engine.
  const lists = tournaments.flatMap((each) => {
    const days = (args.rate ?? "standard") === "standard" ? gamesOf(each).length + 2 : 2;
    const end = new Date(Date.parse(each.fields.date ?? "") + days * 86_400_000);
    return each.fields.date ? [end.toJSON()?.slice(0, 7)] : [];
  });
  assertPlain(!fide || new Set(lists).size < 2);
  const events = tournaments.map((each) => ({
    own: each.fields.rating ? rating(each.fields.rating) : own,
    games: playedGames(each),
    rule: each.fields.date ? edition(each.fields.date) : rule,
  }));
  const beside = !tournaments[1] && { performance: performanceOf(playedGames(tournaments[0])) };
  return { ...total(own, k, events, fide, rules), ...beside };
}

export function quick(request: Request, rules: Rules, today: string): QuickAnswer | null {
  try {
    return answer(request, rules, today);
  } catch (error) {
    if (error instanceof NotPlain) return null;
    throw error;
  }
}
