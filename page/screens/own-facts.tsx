// A calculator's rating and K. They default to the player's own, and values typed in a calculator
// stay in that calculator.

import type { Calculator } from "../app/calculator.ts";
import { isEmbedded } from "../app/embedding.ts";
import { notify } from "../app/notices.ts";
import { page, say, thisMonth } from "../app/page.ts";
import { change, player } from "../app/session.ts";
import { useStanding } from "../engine/cache.ts";
import type { Form } from "../parts/form/context.ts";
import { Fold } from "../parts/form/Fold.tsx";
import { Check, Field, KFacts, Line } from "../parts/form/fields.tsx";
import { setFields } from "../state/edits.ts";
import { needsSeason, plainFacts, saveAsMine, withoutOwnFacts } from "../state/facts.ts";
import { fitsSeason } from "../state/imports.ts";
import { type Fields, filled, K_FACTS, OWN_FACTS, omit, pick, rateOf } from "../state/record.ts";

/** Tell whether the method is a federation's own, which works K out from other facts. */
export const isNational = ({ method }: Fields) =>
  Boolean(method && page.value.uses[method]?.includes("floor"));

export const NATIONAL_FACTS = ["floor", "dual"];

export const KOrGames = ({ fields }: { fields: Fields }) =>
  isNational(fields) ? (
    <Field name="games_played" kind="count" hint="26+" />
  ) : (
    <Field name="k" kind="number" />
  );

export const OwnFacts = ({ fields }: { fields: Fields }) =>
  isNational(fields) ? (
    <Fold title={say("Floor, age and dual rating")} names={["born", ...NATIONAL_FACTS]}>
      <Line>
        <Field name="floor" />
        <Field name="born" kind="year" />
        <Check name="dual" />
      </Line>
    </Fold>
  ) : fields.method === "logistic" ? null : (
    <Fold title={say("Which K is mine?")} names={K_FACTS}>
      <Line>
        <KFacts />
      </Line>
    </Fold>
  );

export const calculatorForm = (calculator: Calculator): Form => ({
  values: calculator.fields,
  anyScale: !fitsSeason(calculator),
  set: (name, value, step) => calculator.edit(setFields({ [name]: value }), step),
});

/** Return the player's rating and K, or undefined while the engine works through the season. */
export function useOwnFacts(calculator: Calculator): Fields | undefined {
  const rate = rateOf(calculator.fields);
  const inSeason = !calculator.isLink && needsSeason(player.value, rate, thisMonth());
  const standing = useStanding(inSeason ? player.value : undefined, rate);
  return calculator.isLink ? {} : inSeason ? standing : plainFacts(player.value, rate);
}

export function OwnFactsHint({ calculator, own }: { calculator: Calculator; own?: Fields }) {
  const hasFacts = Object.keys(pick(calculator.fields, OWN_FACTS)).length > 0;
  if (isEmbedded || calculator.isLink || isNational(calculator.fields) || !hasFacts) return null;
  function save() {
    change(saveAsMine(player.value.id, rateOf(calculator.fields), calculator.fields, thisMonth()));
    notify(say("Saved as yours, for this month's list."), true);
  }
  return (
    <p class="hint links">
      <span>{say("This rating and K are for this calculator only.")}</span>
      {!calculator.fields.method && (
        <button type="button" class="link" onClick={save}>
          {say("Save as mine")}
        </button>
      )}
      {own?.rating && (
        <button type="button" class="link" onClick={() => calculator.edit(withoutOwnFacts)}>
          {say("Use mine")}
        </button>
      )}
    </p>
  );
}

/** Drop the values that belong to another method. They stay hidden in the form, and are not
 * sent. */
const usedOf = (values: Fields) =>
  omit(values, isNational(values) ? ["k", "opponent_k", "peak"] : NATIONAL_FACTS);

/** Return a request's arguments. A rating above the given peak becomes the peak. */
export function argsOf(values: Fields, names: readonly string[]): Fields {
  const args = usedOf(pick(values, names));
  return Number(args.peak) < Number(args.rating) ? { ...args, peak: args.rating } : args;
}

/** Replace the facts behind K with K itself, so that a link does not carry a year of birth. */
export const withKAlone = (values: Fields, k: string | number | null | undefined): Fields =>
  usedOf(
    filled(isNational(values) ? values : { ...omit(values, K_FACTS), k: values.k || `${k ?? ""}` }),
  );
