// Alerts about the engine, storage and updates. They stay in sight, under the headline.

import { saveFile } from "../../app/downloads.ts";
import { update } from "../../app/offline.ts";
import { say } from "../../app/page.ts";
import { readKey } from "../../app/preferences.ts";
import { fault, gameCount } from "../../app/session.ts";
import { engine, startEngine } from "../../engine/client.ts";
import { KEYS, type StorageFault } from "../../state/store.ts";
import { backUp } from "./Backup.tsx";
import { Banner } from "./Banner.tsx";

const faultText = (kind: StorageFault) =>
  ({
    blocked: say("This browser does not let the page save. What you type goes when you leave."),
    full: say("This browser's storage is full, so your latest changes are not saved."),
    newer: say(
      "Your saved data is from a newer version of the page. It is left as it is, and nothing is saved now.",
    ),
    damaged: say("Your saved data could not be read. It has been set aside, unchanged."),
  })[kind];

const saveDamaged = () =>
  saveFile(readKey(KEYS.damaged) ?? readKey(KEYS.record) ?? "", "elocuente.json");

/** Show the alerts. `rescue` downloads the screen's data, if that is not the season. */
export function Alerts(props: { rescue?: () => unknown }) {
  const [kind, takeOver] = [fault.value, update.value];
  const rescue =
    kind === "damaged" ? saveDamaged : (props.rescue ?? (gameCount.value > 0 && backUp));
  return (
    <div id="alerts" role="alert">
      {engine.value === "failed" && (
        <Banner actions={[[say("Try again"), startEngine]]}>
          {say("The full calculator could not be loaded. Check the connection.")}
        </Banner>
      )}
      {kind && (
        <Banner actions={rescue ? [[say("Download a copy"), rescue]] : []}>
          {faultText(kind)}
        </Banner>
      )}
      {takeOver && (
        <Banner actions={[[say("Update"), takeOver]]}>
          {say("There is a new version of the page.")}
        </Banner>
      )}
    </div>
  );
}
