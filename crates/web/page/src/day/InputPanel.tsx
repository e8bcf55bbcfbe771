import type { ComponentChildren, RefObject, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Part, Puzzle } from "../data";
import { Choice } from "../ui/Choice";
import { Fold } from "../ui/Fold";
import { counted } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import type { Input, Source } from "./input";
import { Trouble } from "./Trouble";

const MOST_MEBIBYTES = 16;

interface Props {
  puzzle: Puzzle;
  part: Part;
  input: Input;
  offersSamples?: boolean;
  field?: RefObject<HTMLTextAreaElement | null>;
  children?: ComponentChildren;
}

export function InputPanel({ puzzle, part, input, offersSamples, field, children }: Props): VNode {
  const [fileError, setFileError] = useState<Error | null>(null);
  const [isDragging, setDragging] = useState(false);
  const isOwn = input.source === "own";
  const text = (isOwn ? input.own.value : input.sample.text) ?? "";
  const error = isOwn ? fileError : input.sample.error;

  const setOwn = (value: string): void => {
    setFileError(null);
    input.own.set(value);
  };
  const open = (file: File | undefined): void => {
    if (!file) return;
    input.setSource("own");
    readText(file).then(setOwn, setFileError);
  };
  const drag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  };

  const sources: [Source, string][] = [
    ["own", "Mine"],
    ["sample", "Sample"],
  ];
  if (puzzle.hasSmall) sources.push(["small", "Small"]);

  return (
    <section
      class={`card stack input-panel ${isDragging ? "dragging" : ""}`}
      aria-label="Input"
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <div class="row spread">
        <h2>{offersSamples ? "Input" : "Your input"}</h2>
        {offersSamples && (
          <Choice label="Input" options={sources} value={input.source} onChange={input.setSource} />
        )}
      </div>
      <textarea
        ref={field}
        aria-label={isOwn ? "Your puzzle input" : "A generated input"}
        placeholder={
          isOwn ? "Paste your puzzle input,\nor drop its file here." : "Making a sample…"
        }
        value={text}
        readOnly={!isOwn}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => setOwn(event.currentTarget.value)}
      />
      <div class="row spread">
        <small class="quiet">
          {text.trim()
            ? counted(text.trim().split("\n").length, "line")
            : "It stays in this browser."}
        </small>
        {isOwn ? (
          <label class="button">
            <Icon name="file" />
            Open a file
            <input
              type="file"
              class="unseen"
              onChange={({ currentTarget }) => {
                open(currentTarget.files?.[0]);
                currentTarget.value = "";
              }}
            />
          </label>
        ) : (
          <button type="button" class="button" onClick={input.nextSample}>
            <Icon name="dice" />
            Another
          </button>
        )}
      </div>
      {error && <Trouble error={error} input="" />}
      {isOwn && !input.own.isSaved && (
        <Notice tone="plain">This browser has no room to keep the input past a reload.</Notice>
      )}
      {puzzle.params.length > 0 && <Params key={input.source} {...{ puzzle, part, input }} />}
      {children}
    </section>
  );
}

function Params({ puzzle, part, input }: Pick<Props, "puzzle" | "part" | "input">): VNode {
  const changed = [...input.params].map(([name, value]) => `${name} = ${value}`).join(", ");
  return (
    <Fold
      title={`Parameters${changed ? `: ${changed}` : part < puzzle.parts ? " (of both parts)" : ""}`}
      startsOpen={changed !== ""}
    >
      <p class="quiet">
        The puzzle's examples may use other numbers than real inputs do. Leave these empty for a
        real input.
      </p>
      {puzzle.params.map(({ name, about }) => (
        <label class="param" key={name}>
          <span>
            <code>{name}</code>
            <small>Usually {about}</small>
          </span>
          <input
            type="text"
            autocapitalize="off"
            value={input.params.get(name) ?? ""}
            onInput={(event) => input.setParam(name, event.currentTarget.value)}
          />
        </label>
      ))}
    </Fold>
  );
}

/** Unlike `File.text`, a reader follows a byte order mark, so UTF-16 works too. */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_MEBIBYTES * 2 ** 20) {
      throw new Error(`the file is over the limit of ${MOST_MEBIBYTES} MiB`);
    }
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/\r\n?/g, "\n"));
    reader.onerror = () => reject(new Error("the file could not be read"));
    reader.readAsText(file);
  });
}
