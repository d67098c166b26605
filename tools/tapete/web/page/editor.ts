// The text editor: CodeMirror, with the faults and the offers that Python gives.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  pickedCompletion,
  selectedCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { byId } from "./dom";
import { type Findings, workshop } from "./python";
import { language, say } from "./words";

const marker = new MatchDecorator({
  regexp: /(^\s*[#;].*|\s#\s.*)|^[^=:#]+(?=[=:])/g,
  decoration: ([, comment]) => Decoration.mark({ class: comment ? "comment" : "key" }),
});

const colouring = ViewPlugin.define(
  (view) => ({
    marks: marker.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = marker.updateDeco(update, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

async function offer({
  state,
  pos,
  explicit,
}: CompletionContext): Promise<CompletionResult | null> {
  const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  if (!(explicit || before.trim())) return null;
  const { typed, options } = await workshop.call("complete", `${state.doc}`, before, language);
  const from = pos - typed.length;
  return options.some(({ apply }) => apply === typed) && !explicit ? null : { from, options };
}

/** No offer starts out chosen, so Enter makes a new line. Tab takes the first. */
function acceptAnyOffer(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

function isKey(picked: Completion | undefined): boolean {
  return typeof picked?.apply === "string" && picked.apply.endsWith("= ");
}

export class Editor {
  readonly #view = new EditorView({ parent: byId("editor") });
  readonly #changed: () => void;
  readonly #play: () => void;

  constructor(changed: () => void, play: () => void) {
    this.#changed = changed;
    this.#play = play;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Show another text, with no history. */
  open(doc: string): void {
    const play = () => {
      this.#play();
      return true;
    };
    const extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      colouring,
      autocompletion({ override: [offer], icons: false, selectOnOpen: false }),
      keymap.of([
        { key: "Mod-Enter", run: play },
        { mac: "Ctrl-Enter", run: play },
        { key: "Tab", run: acceptAnyOffer },
      ]),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-labelledby": "editor-name" }),
      EditorState.phrases.of({ Completions: say("offers") }),
      EditorView.updateListener.of(({ docChanged, transactions, view }) => {
        if (docChanged) this.#changed();
        if (transactions.some((it) => isKey(it.annotation(pickedCompletion))))
          startCompletion(view);
      }),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  mark(faults: Findings["faults"]): void {
    const diagnostics = faults.map(({ line, message, severity }) => {
      const { from, to } = this.#line(line);
      return { from, to, message, severity };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  goTo(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#line(line).to }, scrollIntoView: true });
    this.#view.focus();
  }

  #line(number: number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }
}
