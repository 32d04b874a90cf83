// Written by tools/page_types.py from the Python types. Do not edit it.

export interface Figure {
  readonly label: string;
  readonly value: string;
  readonly detail: string;
  readonly tone: string;
}

export interface Headline {
  readonly figures: ReadonlyArray<Figure>;
  readonly kind: "Headline";
}

export interface Heading {
  readonly text: string;
  readonly kind: "Heading";
}

export interface Paragraph {
  readonly text: string;
  readonly kind: "Paragraph";
}

export interface Table {
  readonly columns: ReadonlyArray<string>;
  readonly rows: ReadonlyArray<ReadonlyArray<string>>;
  readonly align: string;
  readonly caption: string;
  readonly footer: ReadonlyArray<string>;
  readonly minor: ReadonlyArray<number>;
  readonly kind: "Table";
  readonly players?: readonly string[];
  readonly nameColumn?: number;
}

export interface Facts {
  readonly title: string;
  readonly items: ReadonlyArray<readonly [string, string]>;
  readonly kind: "Facts";
}

export interface NewPage {
  readonly title: string;
  readonly kind: "NewPage";
}

export interface Remark {
  readonly text: string;
  readonly article: string | null;
}

export interface Remarks {
  readonly title: string;
  readonly items: ReadonlyArray<Remark>;
  readonly numbered: boolean;
  readonly urgent: boolean;
  readonly folded: boolean;
  readonly kind: "Remarks";
}

export interface Chart {
  readonly title: string;
  readonly svg: string;
  readonly sketch: string;
  readonly kind: "Chart";
}

export interface AnswerReply {
  readonly blocks: ReadonlyArray<Headline | Heading | Paragraph | Table | Facts | NewPage | Remarks | Chart>;
  readonly text: string;
  readonly answer?: Readonly<Partial<Record<string, unknown>>>;
}

export interface SavedMember {
  readonly id: string;
  readonly fields: Readonly<Partial<Record<string, string>>>;
}

export interface ClubChange {
  readonly fields?: Readonly<Partial<Record<string, string>>>;
  readonly members?: ReadonlyArray<SavedMember>;
  readonly results?: ReadonlyArray<string>;
  readonly members_gone?: ReadonlyArray<string>;
  readonly results_gone?: ReadonlyArray<string>;
}

export interface ClubImport {
  readonly change: ClubChange;
  readonly blocks: ReadonlyArray<Headline | Heading | Paragraph | Table | Facts | NewPage | Remarks | Chart>;
  readonly added: number;
  readonly latest: ReadonlyArray<string>;
  readonly copies: number;
  readonly are_sure: boolean;
  readonly conflicts: number;
  readonly differing: ReadonlyArray<readonly [string, string]>;
  readonly is_undated: boolean;
  readonly is_another_club: boolean;
}

export interface JoinReply {
  readonly change: ClubChange;
  readonly names: ReadonlyArray<string>;
  readonly alike: ReadonlyArray<string>;
}

export interface ClubResult {
  readonly id: string;
  readonly fields: Readonly<Partial<Record<string, string>>>;
  readonly text: string;
}

export interface EditReply {
  readonly change: ClubChange;
  readonly doubled: ReadonlyArray<ClubResult>;
}

export interface ClubMember {
  readonly name: string;
  readonly count: number;
  readonly alike: ReadonlyArray<string>;
}

export interface ClubMembers {
  readonly members: ReadonlyArray<ClubMember>;
  readonly last: Readonly<Partial<Record<string, string>>>;
}

export interface ClubNews {
  readonly blocks: ReadonlyArray<Headline | Heading | Paragraph | Table | Facts | NewPage | Remarks | Chart>;
  readonly text: string;
  readonly answer?: Readonly<Partial<Record<string, unknown>>>;
  readonly chat: string;
}

export interface PairedSide {
  readonly players: ReadonlyArray<string>;
  readonly chance: string;
  readonly stakes: string;
}

export interface Pairing {
  readonly sides: ReadonlyArray<PairedSide>;
  readonly favourite: number | null;
}

export interface PairingReply {
  readonly pairings: ReadonlyArray<Pairing>;
  readonly resting: ReadonlyArray<string>;
}

export interface RecordReply {
  readonly change: ClubChange;
  readonly text: string;
  readonly figures: ReadonlyArray<Figure>;
  readonly counts: boolean;
}

export interface ClubResults {
  readonly results: ReadonlyArray<ClubResult>;
  readonly has_more: boolean;
}

export interface Download {
  readonly file: string;
  readonly name: string;
}

export interface Counts {
  readonly counts: Readonly<Partial<Record<string, number>>>;
  readonly event: string;
}

export interface PlayerCard {
  readonly number: number;
  readonly key: Readonly<Partial<Record<string, string>>>;
  readonly known: Readonly<Partial<Record<string, string>>>;
  readonly method: string;
}

export interface EventView {
  readonly blocks: ReadonlyArray<Headline | Heading | Paragraph | Table | Facts | NewPage | Remarks | Chart>;
  readonly text: string;
  readonly answer?: Readonly<Partial<Record<string, unknown>>>;
  readonly tiebreaks: string;
  readonly card: PlayerCard | null;
}

export interface SavedStatus {
  readonly id: string;
  readonly fields: Readonly<Partial<Record<"rate" | "month" | "rating" | "k" | "games_played" | "peak", string>>>;
}

export interface SavedListing {
  readonly id: string;
  readonly fields: Readonly<Partial<Record<"rate" | "month" | "rating" | "games", string>>>;
}

export interface SavedGame {
  readonly id: string;
  readonly fields: Readonly<Partial<Record<"round" | "date" | "colour" | "name" | "title" | "federation" | "opponent" | "result" | "shown" | "k" | "list" | "printed" | "time" | "deviation", string>>>;
}

export interface SavedEvent {
  readonly id: string;
  readonly fields: Readonly<Partial<Record<"name" | "date" | "end" | "rate" | "list" | "shown" | "k" | "rating" | "monthly" | "rounds" | "series" | "printed_total" | "printed_performance" | "goal" | "target" | "performance" | "norm" | "title" | "event_kind" | "exemption" | "host" | "time_control" | "listed_event" | "single_days", string>>>;
  readonly games: ReadonlyArray<SavedGame>;
  readonly played?: string;
}

export interface SavedNorm {
  readonly id: string;
  readonly fields: Readonly<Partial<Record<"title" | "worth" | "date" | "name" | "listed_event" | "single_days" | "exempt" | "eight_games", string>>>;
}

export interface SavedPlayer {
  readonly id: string;
  readonly fields: Readonly<Partial<Record<"name" | "born" | "fide_id" | "federation" | "aliases" | "sex" | "target" | "title", string>>>;
  readonly statuses: ReadonlyArray<SavedStatus>;
  readonly lists: ReadonlyArray<SavedListing>;
  readonly tournaments: ReadonlyArray<SavedEvent>;
  readonly norms?: ReadonlyArray<SavedNorm>;
}

export interface ImportReply {
  readonly players: ReadonlyArray<SavedPlayer>;
  readonly added: number;
  readonly tournament: string | null;
  readonly notes: ReadonlyArray<string>;
  readonly choices: ReadonlyArray<string>;
  readonly stranger: string | null;
  readonly conflicts: ReadonlyArray<string>;
}

export interface TournamentReply {
  readonly blocks: ReadonlyArray<Headline | Heading | Paragraph | Table | Facts | NewPage | Remarks | Chart>;
  readonly text: string;
  readonly answer?: Readonly<Partial<Record<string, unknown>>>;
  readonly known: Readonly<Partial<Record<string, string>>>;
}

export interface TournamentSummary {
  readonly points: string;
  readonly change: string;
  readonly tone: string;
  readonly list: string;
}

export interface Overview {
  readonly blocks: ReadonlyArray<Headline | Heading | Paragraph | Table | Facts | NewPage | Remarks | Chart>;
  readonly text: string;
  readonly answer?: Readonly<Partial<Record<string, unknown>>>;
  readonly tournaments: Readonly<Partial<Record<string, TournamentSummary>>>;
  readonly norms: ReadonlyArray<string>;
  readonly seeks_title: boolean;
}

export interface KnownFacts {
  readonly known: Readonly<Partial<Record<string, string>>>;
}

export interface ChecksReply {
  readonly blocks: ReadonlyArray<Headline | Heading | Paragraph | Table | Facts | NewPage | Remarks | Chart>;
  readonly text: string;
  readonly answer?: Readonly<Partial<Record<string, unknown>>>;
  readonly known: Readonly<Partial<Record<string, string>>>;
  readonly checks: ReadonlyArray<string>;
}

export interface PreviewColumn {
  readonly key: string;
  readonly title: string;
  readonly meaning: string;
  readonly word: string;
  readonly cells: ReadonlyArray<string>;
}

export interface SheetPreview {
  readonly headers: string;
  readonly columns: ReadonlyArray<PreviewColumn>;
  readonly games: ReadonlyArray<string>;
  readonly meanings: ReadonlyArray<readonly [string, string]>;
  readonly sheets: ReadonlyArray<string>;
}

export interface PreviewReply {
  readonly preview: SheetPreview | null;
}

export interface Correction {
  readonly id: string;
  readonly fields: Readonly<Partial<Record<string, string>>>;
}

export interface SavedClub {
  readonly id: string;
  readonly fields: Readonly<Partial<Record<string, string>>>;
  readonly members: ReadonlyArray<SavedMember>;
  readonly results: ReadonlyArray<string>;
}

export interface Request {
  readonly question: string;
  readonly args: Readonly<Partial<Record<string, string>>>;
  readonly tournaments?: ReadonlyArray<SavedEvent>;
  readonly players?: ReadonlyArray<SavedPlayer>;
  readonly tournament?: string | null;
  readonly corrections?: ReadonlyArray<Correction>;
  readonly club?: SavedClub | null;
  readonly layouts?: Readonly<Partial<Record<string, string>>>;
  readonly download?: string | null;
  readonly order?: ReadonlyArray<number>;
}

export interface Problem {
  readonly field: string | null;
  readonly text: string;
  readonly player?: string;
  readonly tournament?: string;
  readonly row?: string;
  readonly option?: string;
  readonly choices?: ReadonlyArray<string>;
  readonly cures?: ReadonlyArray<readonly [string, string, string]>;
}

export type Block = Headline | Heading | Paragraph | Table | Facts | NewPage | Remarks | Chart;

export interface Replies {
  add: AnswerReply;
  check: AnswerReply;
  club_import: ClubImport;
  club_join: JoinReply;
  club_member: EditReply;
  club_members: ClubMembers;
  club_news: ClubNews;
  club_pairings: PairingReply;
  club_record: RecordReply;
  club_results: ClubResults;
  club_sheet: Download;
  club_standings: AnswerReply;
  event_checks: AnswerReply;
  event_counts: Counts;
  event_norms: EventView;
  event_prizes: EventView;
  find_players: AnswerReply;
  first_rating: AnswerReply;
  game: AnswerReply;
  glicko: AnswerReply;
  import: ImportReply;
  import_players: AnswerReply;
  k_factor: AnswerReply;
  ladder: AnswerReply;
  my_need: TournamentReply;
  my_norm: TournamentReply;
  my_record: Download;
  my_season: Overview;
  my_squad: AnswerReply;
  my_standing: KnownFacts;
  my_tournament: ChecksReply;
  need: AnswerReply;
  norm: AnswerReply;
  pair: AnswerReply;
  performance: AnswerReply;
  period: AnswerReply;
  predict: AnswerReply;
  report: EventView;
  season: AnswerReply;
  sheet: PreviewReply;
  tournament: AnswerReply;
  update_players: AnswerReply;
}
