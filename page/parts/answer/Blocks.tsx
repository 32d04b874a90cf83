// The engine's blocks as elements. Text only ever enters the document as text.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Block, Figure, Remarks } from "../../engine/protocol.ts";
import { type OpenPlayer, TableBlock } from "./Table.tsx";

const LONGEST_NUMBER = 8;

/** Letters are wider than digits, so a word as long as the longest number would not fit. */
const isWordy = (value: string) =>
  value.length > LONGEST_NUMBER || (value.length === LONGEST_NUMBER && !/\d/.test(value));

export const Figures = ({ figures }: { figures: readonly Figure[] }) => (
  <dl class={`figures of-${figures.length}`}>
    {figures.map(({ label, value, detail, tone }) => (
      <div key={label} class={isWordy(value) ? "wordy" : undefined}>
        <dt>{label}</dt>
        <dd>
          <b class={tone}>{value}</b> <small>{detail}</small>
        </dd>
      </div>
    ))}
  </dl>
);

function RemarksBlock({ block }: { block: Remarks }) {
  const List = block.numbered ? "ol" : "ul";
  const list = (
    <List>
      {block.items.map(({ text, article }, place) => (
        <li key={place}>
          {text} {article && <cite>{article}</cite>}
        </li>
      ))}
    </List>
  );
  return block.folded ? (
    <details class="remarks">
      <summary>{block.title}</summary>
      {list}
    </details>
  ) : (
    <div class={block.urgent ? "remarks urgent" : "remarks"}>
      <h2>{block.title}</h2>
      {list}
    </div>
  );
}

/** Insert a chart. The engine draws the SVG, and escapes every text in it. */
function Chart({ title, svg }: { title: string; svg: string }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    frame.current?.replaceChildren(picture);
  }, [svg]);
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <div ref={frame} />
    </figure>
  );
}

interface Props {
  readonly block: Block;
  readonly open?: OpenPlayer;
}

function draw({ block, open }: Props) {
  switch (block.kind) {
    case "Headline":
      return <Figures figures={block.figures} />;
    case "Heading":
      return <h2>{block.text}</h2>;
    case "Paragraph":
      return <p>{block.text}</p>;
    case "Table":
      return <TableBlock table={block} open={open} />;
    case "Remarks":
      return <RemarksBlock block={block} />;
    case "Chart":
      return <Chart title={block.title} svg={block.svg} />;
  }
}

/** Draw a block of any kind. An unchanged block is not drawn again at each key. */
export const AnyBlock = (props: Props) => useMemo(() => draw(props), [props.block]);
