import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../sandbox/protocol";

interface Props {
  language: Language;
  code: string;
  onChange: (code: string) => void;
  /** For Ctrl+Enter. */
  onSubmit: () => void;
}

export function Editor(props: Props): VNode {
  const { language, code } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const submit = (): boolean => {
      latest.current.onSubmit();
      return true;
    };
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: latest.current.code,
      extensions: [
        language === "python" ? [python(), indentUnit.of("    ")] : javascript(),
        [lineNumbers(), highlightSpecialChars(), syntaxHighlighting(classHighlighter)],
        [history(), indentOnInput(), bracketMatching(), closeBrackets()],
        keymap.of([{ key: "Mod-Enter", run: submit }, ...closeBracketsKeymap, ...defaultKeymap]),
        keymap.of([...historyKeymap, indentWithTab]),
        EditorView.contentAttributes.of({ "aria-label": "Your solver" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [language]);

  // The code can also change in another tab.
  useLayoutEffect(() => {
    const shown = view.current?.state.doc;
    if (shown && shown.toString() !== code) {
      view.current?.dispatch({ changes: { from: 0, to: shown.length, insert: code } });
    }
  }, [code]);

  return <div class="editor" ref={parent} />;
}
