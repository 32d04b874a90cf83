// The Club place: the club on show, in the view that the address names.

import { go, link, preferences, record, route, useDrop } from "#page";
import { Clubs } from "./Clubs.tsx";
import { AddResult } from "./Entry.tsx";
import { hand, Import } from "./Import.tsx";
import { viewAt } from "./keeping.ts";
import { Member, Members } from "./Members.tsx";
import { Correction, Results } from "./Results.tsx";
import { Settings } from "./Settings.tsx";
import { Example, Share, Standings } from "./Standings.tsx";
import { Tonight } from "./Tonight.tsx";

const VIEWS = {
  add: AddResult,
  tonight: Tonight,
  results: Results,
  result: Correction,
  import: Import,
  members: Members,
  member: Member,
  share: Share,
  settings: Settings,
};

export function Club() {
  const { clubs } = record.value;
  const club = clubs.find(({ id }) => id === preferences.value.club) ?? clubs[0];
  const { view = "" } = route.value.params;
  useDrop((files) => {
    hand({ files });
    go(viewAt(club && !link.value && !["clubs", "new"].includes(view) ? "import" : "new"));
  });
  if (view === "clubs") return <Clubs />;
  if (view === "new") return <Import />;
  if (!club || link.value) return <Example />;
  const first = club.fields.text ? Import : Standings;
  const View = Object.hasOwn(VIEWS, view) ? VIEWS[view as keyof typeof VIEWS] : first;
  return <View key={club.id} club={club} />;
}
