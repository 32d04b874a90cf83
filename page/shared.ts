// What the Club place takes from the rest of the page. Its code is a script of its own, loaded when
// it is opened, and these reach it through club/host.cjs so that both have one state and one Preact.

export { useEffect, useMemo, useRef, useState } from "preact/hooks";
export { Fragment, jsx, jsxs } from "preact/jsx-runtime";
export { copy, download } from "./app/downloads.ts";
export { go } from "./app/navigation.ts";
export { notify } from "./app/notices.ts";
export { dateText, page, say, today } from "./app/page.ts";
export { addressOf, link, route } from "./app/route.ts";
export { history, keep, prefer, preferences, record, undo } from "./app/session.ts";
export { ask, engine } from "./engine/client.ts";
export { useOutcome } from "./engine/outcome.ts";
export { Actions } from "./parts/answer/Actions.tsx";
export { AnyBlock, Figures } from "./parts/answer/Blocks.tsx";
export { FormContext, marked, ProblemContext } from "./parts/form/context.ts";
export { Fold } from "./parts/form/Fold.tsx";
export {
  Check,
  choicesOf,
  Field,
  Line,
  Segments,
  Select,
  SHEET_READING,
  SheetReading,
} from "./parts/form/fields.tsx";
export { Alerts } from "./parts/frame/Alerts.tsx";
export { Banner } from "./parts/frame/Banner.tsx";
export { FileZone, useDrop } from "./parts/importing/FileZone.tsx";
export { SheetColumns } from "./parts/importing/SheetColumns.tsx";
export { useExampleFile } from "./screens/report/source.ts";
