import { deskOf, hasAny, useExample } from "../app/desk.ts";
import { dateText, page, say } from "../app/page.ts";
import { player } from "../app/session.ts";
import { useOutcome } from "../engine/outcome.ts";
import { firstMissing } from "../parts/form/context.ts";
import { Fold } from "../parts/form/Fold.tsx";
import { Field, KFacts, Line, Select } from "../parts/form/fields.tsx";
import { Screen, typeOver } from "../parts/frame/Screen.tsx";
import { DeskBanner, PlayerSwitch } from "../parts/frame/Whose.tsx";
import { filled, isFollowed, OWN_FACTS, pick, rateOf } from "../state/record.ts";
import { ApartHint } from "./ApartHint.tsx";
import { ownForm } from "./own-facts.ts";

export function MyK() {
  const desk = deskOf("k");
  const rate = rateOf(desk.fields);
  const isApart = desk.isLink || hasAny(desk, OWN_FACTS);
  const inSeason = !isApart && isFollowed(player.value, rate);
  const form = ownForm(desk, isApart);
  const example = useExample(!inSeason && !hasAny({ fields: form.values }, OWN_FACTS));
  const args = pick({ ...example?.fields, ...filled(form.values) }, page.value.linkFields);
  const missing = inSeason ? undefined : firstMissing(args, "rating");
  const request = inSeason
    ? { question: "my_k", args: { rate }, players: [player.value] }
    : { question: "k_factor", args };
  const outcome = useOutcome({ request: missing ? undefined : request, missing });
  const { month, rating, k } = player.value.ratings[rate] ?? {};
  const derived =
    inSeason && rating === undefined ? pick(outcome.latest?.known ?? {}, ["rating"]) : {};
  return (
    <Screen
      form={{ ...form, derived, example: example?.fields }}
      outcome={outcome}
      example={example && typeOver()}
      shared={inSeason ? undefined : { fields: args, tournaments: [] }}
      title={outcome.reply?.text}
      above={desk.isLink ? <DeskBanner desk={desk} /> : <PlayerSwitch />}
    >
      <div class="fields two">
        <Field name="rating" />
        <KFacts />
      </div>
      {inSeason && month && (
        <p class="hint">
          {say("As they were on the list of {month}. Your season moves them on.", {
            month: dateText(month),
          })}
        </p>
      )}
      {!isApart && !example && !inSeason && (
        <p class="hint">
          {k
            ? say(
                "The other screens have K {k}, which you typed. Change a fact here, and they will take this one.",
                { k },
              )
            : say("Every other screen takes its K from these.")}
        </p>
      )}
      {isApart && !desk.isLink && <ApartHint desk={desk} />}
      <Fold names={inSeason ? ["rate"] : ["date", "rate"]}>
        <Line>
          {!inSeason && <Field name="date" kind="date" />}
          <Select name="rate" usual="standard" />
        </Line>
      </Fold>
    </Screen>
  );
}
