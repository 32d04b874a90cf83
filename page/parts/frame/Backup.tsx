// The download of the record as a season's sheet, and the reminder to download it.

import { signal } from "@preact/signals";
import { download } from "../../app/downloads.ts";
import { notify } from "../../app/notices.ts";
import { say } from "../../app/page.ts";
import { gameCount, prefer, preferences, record, withUniqueName } from "../../app/session.ts";
import type { Problem } from "../../engine/protocol.ts";
import { ProblemWithLink } from "../answer/Headline.tsx";
import { Banner } from "./Banner.tsx";

// These count unsaved games. It takes more of them to interrupt someone during a tournament.
const [WORTH_A_BACKUP, WORTH_AN_INTERRUPTION] = [5, 12];

const backupProblem = signal<Problem>();

export async function backUp(): Promise<void> {
  const [backedUp, { players }] = [gameCount.value, record.value];
  backupProblem.value = await download(
    {
      question: "my_record",
      args: {},
      players: players[1] ? players.map(withUniqueName) : players,
    },
    "csv",
  );
  if (backupProblem.value) notify(say("The record could not be downloaded."));
  else prefer({ backedUp });
}

export function Backup({ onlyIfDue = false }) {
  const [count, { backedUp = 0 }] = [gameCount.value, preferences.value];
  const label = say("Download my record");
  return (
    <>
      {count - backedUp >= (onlyIfDue ? WORTH_AN_INTERRUPTION : WORTH_A_BACKUP) ? (
        <Banner actions={[[label, backUp]]}>
          {say(
            "{count} games are only in this browser, which may erase them: Safari does after seven days without a visit. On an iPhone, the page on the home screen has its own storage, which starts empty: download the record here and open it there.",
            { count: count - backedUp },
          )}
        </Banner>
      ) : (
        !onlyIfDue && (
          <p class="hint">
            <button type="button" class="link" onClick={backUp}>
              {label}
            </button>{" "}
            {say("It is a plain sheet, which opens here on another device and in the elo command.")}
          </p>
        )
      )}
      {backupProblem.value && (
        <div class="problem">
          <ProblemWithLink problem={backupProblem.value} />
        </div>
      )}
    </>
  );
}
