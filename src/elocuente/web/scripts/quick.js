// The headline figures for plainly typed input, while the engine loads. This is the page's only
// second copy of a rule, and a test holds it equal to the engine. Whatever it does not fully
// understand gives null, and waits. FIDE's figures are whole hundredths here too.

/** @import {Request} from "./types.js" */
/**
 * @typedef {object} Edition
 * @property {string} starts
 * @property {number} cap
 * @property {boolean} limitsK
 * @property {boolean} halvesUp
 * @property {boolean} oneCap
 * @property {number | null} uncappedFrom
 * @property {number | null} unratedAbove
 */
/**
 * Exported from the Python package when the page is built.
 * @typedef {object} Rules
 * @property {number[]} steps
 * @property {number[]} dp
 * @property {Record<string, Edition[]>} editions
 * @property {number} unratedGap
 * @property {number} mostKTimesGames
 * @property {[number, number]} ratings
 * @property {number} highestK
 */
/** @typedef {{opponent: number, score: number}} Played */

const SCORES = new Map(Object.entries({ 1: 100, 0.5: 50, 0: 0 }));
const UNPLAYED = ["open", "+", "-"];
const MOST_GAMES = 1000;

class NotPlain extends Error {}

/** @type {(plain: unknown) => asserts plain} */
const need = (plain) => {
  if (!plain) throw new NotPlain();
};
const sum = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b, 0);
const halfUp = (/** @type {number} */ value) => Math.floor(value + 0.5);
const awayFromZero = (/** @type {number} */ value) => Math.sign(value) * halfUp(Math.abs(value));

/** @param {Request} request @param {Rules} rules @param {string} today @returns {any} */
export function quick({ question, args, rows = [], files }, rules, today) {
  const fide = (args.method ?? "fide") === "fide";

  /** @param {unknown} text */
  function rating(text) {
    need((fide ? /^(\d{3,4}|[1-9][.,]\d{3})$/ : /^\d{3,4}$/).test(String(text)));
    const value = Number(String(text).replace(/\D/, ""));
    need(value >= rules.ratings[0] && value <= rules.ratings[1]);
    return value;
  }

  /** @param {unknown} text */
  function kFactor(text) {
    need(/^[1-9]\d*$/.test(String(text)) && Number(text) <= rules.highestK);
    return Number(text);
  }

  /** @param {unknown} day */
  function edition(day) {
    const editions = Object.entries(rules.editions).find(
      ([rate]) => rate === (args.rate ?? "standard"),
    );
    need(editions && typeof day === "string" && /^[12]\d{3}-\d\d-\d\d$/.test(day));
    need(new Date(day).toJSON()?.startsWith(day));
    return editions[1].findLast((each) => each.starts <= day) ?? editions[1][0];
  }

  /** @param {number} gap */
  const expected = (gap) =>
    50 + Math.sign(gap) * rules.steps.filter((s) => s <= Math.abs(gap)).length;
  /** @param {number} gap */
  const formula = (gap) => 1 / (1 + 10 ** (-gap / 400));

  /** @param {Record<string, string>[]} sheet @returns {Played[]} */
  function played(sheet) {
    need(sheet.length > 0 && sheet.length <= MOST_GAMES);
    return sheet.flatMap(({ opponent_rating: text, result, name, title }) => {
      need(!title && /^\D*$/.test(name ?? ""));
      if (text === "bye" && result === "bye") return [];
      const opponent = fide && text === "0" ? null : rating(text);
      const score = SCORES.get(result);
      need(score !== undefined || UNPLAYED.includes(result));
      return opponent === null || score === undefined ? [] : [{ opponent, score }];
    });
  }

  /** The expected scores of the games that count. @param {number} own @param {Played[]} games @param {Edition} rule */
  function rated(own, games, rule) {
    const counted = games.filter(({ opponent }) => {
      const high = rule.unratedAbove !== null && Math.max(own, opponent) > rule.unratedAbove;
      return !(high && Math.abs(own - opponent) >= rules.unratedGap);
    });
    const gaps = counted.map(({ opponent }) => own - opponent);
    const widest = gaps.indexOf(Math.max(...gaps));
    return gaps.map((gap, index) => {
      const lifted = rule.uncappedFrom !== null && own >= rule.uncappedFrom;
      const capped = rule.oneCap ? index === widest && gap > 0 : !lifted;
      const hoped = expected(capped ? Math.max(-rule.cap, Math.min(gap, rule.cap)) : gap);
      return { hoped, score: counted[index].score };
    });
  }

  /** @param {number} base @param {{own: number, games: Played[], rule: Edition}[]} events */
  function total(base, events) {
    const own = kFactor(args.k);
    const each = events.flatMap((e) =>
      e.games.map((g) => g.score / 100 - formula(e.own - g.opponent)),
    );
    const change = own * sum(each);
    const logistic = {
      change,
      new_rating: base + change,
      rounded_rating: base + awayFromZero(change),
    };
    if (!fide) return { ...logistic, k: own, logistic: null };
    const games = events.flatMap((event) => rated(event.own, event.games, event.rule));
    const latest = events
      .map((event) => event.rule)
      .reduce((a, b) => (b.starts > a.starts ? b : a));
    const most = latest.limitsK ? Math.floor(rules.mostKTimesGames / games.length) : own;
    const k = Math.min(own, most);
    const hundredths = k * sum(games.map(({ score, hoped }) => score - hoped));
    const rounded_rating = base + (latest.halvesUp ? halfUp : awayFromZero)(hundredths / 100);
    const new_rating = (100 * base + hundredths) / 100;
    return { change: hundredths / 100, new_rating, rounded_rating, k, logistic };
  }

  /** @param {number[]} opponents @param {number} points */
  function performance(opponents, points) {
    const count = opponents.length;
    need(count > 0 && count <= MOST_GAMES && points <= 100 * count);
    const mean = sum(opponents) / count;
    const edge = halfUp(points / count) - 50;
    const dropped = 100 * count - points;
    let [low, high] = [
      Math.min(...opponents) - rules.dp[49],
      Math.max(...opponents) + rules.dp[49],
    ];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (sum(opponents.map((opponent) => expected(middle - opponent))) < points) low = middle + 1;
      else high = middle;
    }
    return {
      game_count: count,
      points: points / 100,
      percent: halfUp((100 * points) / count) / 100,
      average: halfUp(mean),
      fide: halfUp(mean) + (edge && Math.sign(edge) * rules.dp[Math.abs(edge) - 1]),
      linear: halfUp((sum(opponents) + 4 * (points - dropped)) / count),
      logistic: points && dropped ? halfUp(mean + 400 * Math.log10(points / dropped)) : null,
      exact: low,
    };
  }

  /** @param {Played[]} games */
  const performanceOf = (games) =>
    performance(
      games.map((game) => game.opponent),
      sum(games.map((game) => game.score)),
    );

  function answer() {
    const known = ["rating", "opponent", "result", "k", "opponent_k", "method", "date", "rate"];
    need(!files && Object.keys(args).every((key) => [...known, "games", "points"].includes(key)));
    const rule = edition(args.date ?? today);
    need(fide || args.method === "logistic");
    if (question === "performance" && rows.length) return performanceOf(played(rows));
    if (question === "performance") {
      const points = /^(\d{1,4})(?:([.,]5| ?½)|[.,]0)?$/.exec(String(args.points));
      need(points && /^[\d.,;\s]+$/.test(String(args.games)));
      const words = String(args.games)
        .trim()
        .split(/[;\s]+|(?<=\d{3}),\s*/);
      return performance(
        words.filter(Boolean).map(rating),
        100 * Number(points[1]) + (points[2] ? 50 : 0),
      );
    }
    const own = rating(args.rating);
    if (question === "game") {
      const opponent = rating(args.opponent);
      if (args.opponent_k !== undefined) kFactor(args.opponent_k);
      const after = (/** @type {number} */ score) =>
        total(own, [{ own, games: [{ opponent, score }], rule }]);
      const [game] = rated(own, [{ opponent, score: 0 }], rule);
      const hoped = !fide ? formula(own - opponent) : game ? game.hoped / 100 : null;
      if (args.result === undefined) {
        return { expected: hoped, outcomes: { win: after(100), draw: after(50), loss: after(0) } };
      }
      const score = SCORES.get(String(args.result));
      need(score !== undefined);
      return { expected: hoped, ...after(score) };
    }
    const names = [...new Set(rows.map((row) => row.event))];
    need(question === (names.length === 1 ? "tournament" : "period") && rows.length > 0);
    const events = names.map((name) => {
      const sheet = rows.filter((row) => row.event === name);
      const { own_rating: from, date } = sheet[0];
      need(names.length > 1 || !(from || date));
      return {
        own: from ? rating(from) : own,
        games: played(sheet),
        rule: date ? edition(date) : rule,
      };
    });
    const beside = names.length === 1 && { performance: performanceOf(events[0].games) };
    return { ...total(own, events), ...beside };
  }

  try {
    return answer();
  } catch (error) {
    if (error instanceof NotPlain) return null;
    throw error;
  }
}
