import { deskOf, hasAny, useExample } from "../app/desk.ts";
import { page, say } from "../app/page.ts";
import { player } from "../app/session.ts";
import { useStanding } from "../engine/known.ts";
import { useOutcome } from "../engine/outcome.ts";
import { previewOf } from "../engine/preview.ts";
import { firstMissing } from "../parts/form/context.ts";
import { Fold } from "../parts/form/Fold.tsx";
import { DateAndRate, Field, KFacts, Line, Segments, Select } from "../parts/form/fields.tsx";
import { Screen, typeOver } from "../parts/frame/Screen.tsx";
import { DeskBanner, PlayerSwitch } from "../parts/frame/Whose.tsx";
import { scores } from "../parts/games/results.ts";
import {
  type Fields,
  filled,
  isFollowed,
  K_FACTS,
  OWN_FACTS,
  omit,
  pick,
  rateOf,
} from "../state/record.ts";
import { ApartHint } from "./ApartHint.tsx";
import { argsOf, ownForm, withKAlone } from "./own-facts.ts";

/** The player's own facts, where nothing else is typed. K is worked out again for other facts, and
 * for another rating unless it is one that their facts do not give. */
function inForce(own: Fields, typed: Fields): Fields {
  const hasOtherFacts = K_FACTS.some((name) => typed[name]);
  return omit(pick(own, OWN_FACTS), hasOtherFacts || (typed.rating && own.derived) ? ["k"] : []);
}

export function Game() {
  const desk = deskOf("game");
  const rate = rateOf(desk.fields);
  // What-ifs must not rewrite the rating that a season goes on from.
  const inSeason = !desk.isLink && isFollowed(player.value, rate);
  const standing = useStanding(inSeason ? player.value : undefined, rate);
  const hasOwn = hasAny(desk, OWN_FACTS);
  const own = ownForm(desk, desk.isLink || inSeason || hasOwn || Boolean(desk.fields.method));
  const example = useExample(
    !inSeason && !hasAny({ fields: own.values }, ["opponent", ...OWN_FACTS]),
  );

  const values = desk.isLink ? own.values : { result: "1", ...own.values };
  const takesOwn = !desk.isLink && (inSeason ? standing : desk.fields.method);
  const profile = { ...player.value.ratings[rate], born: player.value.fields.born };
  const isTextbook = desk.fields.method === "logistic";
  const facts = takesOwn ? inForce(standing?.rating ? standing : profile, values) : {};
  const fallback = isTextbook ? pick(facts, ["rating"]) : facts;
  const given = { ...omit(example?.fields ?? {}, ["result"]), ...fallback, ...filled(values) };
  const isWaiting = inSeason && !standing && !given.rating;
  const missing = firstMissing(given, ...(isWaiting ? [] : ["rating"]), "opponent");
  const args = argsOf(given, page.value.linkFields);
  const request = missing || isWaiting ? undefined : { question: "game", args };
  const preview = previewOf(request);
  const outcome = useOutcome({ request, missing, preview: preview.blocks });
  const k = preview.k ?? outcome.reply?.answer?.k;
  const derived = example ? {} : { k: `${k ?? ""}`, ...fallback };
  return (
    <Screen
      form={{ ...own, values, derived, example: example?.fields }}
      outcome={outcome}
      example={example && typeOver()}
      shared={{ fields: withKAlone(given, k), tournaments: [] }}
      above={desk.isLink ? <DeskBanner desk={desk} /> : <PlayerSwitch />}
    >
      <Line>
        <Field name="rating" />
        <Field name="opponent" />
        <Field name="k" kind="number" />
      </Line>
      <Segments name="result" choices={[...scores(), ["", say("All three")]]} />
      {hasOwn && !desk.isLink && <ApartHint desk={desk} />}
      {!isTextbook && (
        <Fold title={say("Which K is mine?")} names={K_FACTS}>
          <Line>
            <KFacts />
          </Line>
        </Fold>
      )}
      <Fold names={["date", "rate", "method", "opponent_k"]}>
        <Line>
          <DateAndRate />
          <Select name="method" usual="fide" />
          <Field name="opponent_k" kind="number" />
        </Line>
      </Fold>
    </Screen>
  );
}
