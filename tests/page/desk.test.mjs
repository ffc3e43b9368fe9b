/**
 * Random sequences of a visitor's actions, in two tabs, against a model of what must hold.
 * The model knows what the desk cannot: what each text truly is, and who set which constant on it.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import { originOf, settle } from "../../web/shell/standing.js";
import { createStorage, openTab, PUZZLES, seeded } from "./bench.mjs";

const [SEEDS, STEPS] = [150, 60];

/** Real inputs, a damaged one that looks real, an example, and one that suits both puzzles. */
const TEXTS = [
  ...PUZZLES.flatMap((puzzle, index) => {
    const [a, b, c, d] = ["abcd", "efgh"][index];
    return [
      { puzzle, text: a.repeat(12), looksReal: true },
      { puzzle, text: b.repeat(12), looksReal: true },
      { puzzle, text: c.repeat(12), looksReal: true, damaged: true },
      { puzzle, text: d.repeat(8) },
    ];
  }),
  { puzzle: PUZZLES[0], text: "w".repeat(12), looksReal: true, alike: PUZZLES[1] },
  { text: "?".repeat(9) },
];

/** What Python would send for a text; null if it refuses it. */
function python(text, named, params) {
  const truth = TEXTS.find((each) => each.text[0] === text[0] && each.puzzle);
  if (!truth || (named && named !== truth.puzzle && named !== truth.alike)) return null;
  const looksReal = Boolean(truth.looksReal) && text === truth.text;
  const second = truth.damaged ? { error: { kind: "no-answer" } } : { answer: "2" };
  const outcomes = [
    { part: 1, answer: "1" },
    { part: 2, ...second },
  ];
  const lookAlikes = !named && truth.alike ? [truth.alike.id] : undefined;
  const sound = looksReal && !truth.damaged;
  return { puzzle: named ?? truth.puzzle, lookAlikes, sound, run: { looksReal, params, outcomes } };
}

class World {
  storage = createStorage();
  /** By puzzle: the real input, and the stars that are due. */
  inputs = new Map();
  stars = new Map(PUZZLES.map(({ id }) => [id, new Set()]));
  /** Each value of a constant is set once: this holds the letter of the text that it was for. */
  constants = new Map();
  scripts = 0;

  constructor(seed) {
    this.random = seeded(seed * 7919);
    this.tabs = [openTab(this.storage), openTab(this.storage)];
    this.at = 0;
  }

  get desk() {
    return this.tabs[this.at].desk;
  }

  pick(choices) {
    return choices[this.random(choices.length)];
  }

  /** Texts that the visitor never owned are in capitals, which Python takes as the same. */
  lend(text, params = {}) {
    this.desk.loan = { about: "", text: text?.toUpperCase(), params };
  }

  constant(text) {
    const steps = 100 + this.constants.size;
    this.constants.set(steps, text[0]);
    return { [this.pick([1, 2])]: { steps } };
  }

  /** `meanwhile` is what the visitor does before the run is over. */
  solve(meanwhile = () => {}) {
    const { desk } = this;
    const found = python(desk.text.toLowerCase(), desk.puzzle, {});
    if (!found) return;
    if (!desk.puzzle) desk.assign(found.puzzle, "detection", found.lookAlikes);
    const { text, params } = desk;
    const doubted = found.lookAlikes || desk.own.lookAlikes;
    const due = this.expect(found, text, params, doubted);
    const referee = desk.referee();
    meanwhile();
    assert.deepEqual(referee({ ...found.run, params }).stars, due);
  }

  /** The rule for stars, said once more: the first sound text of the visitor's own is the input. */
  expect({ puzzle: { id }, sound }, text, params, doubted) {
    if (!sound || text !== text.toLowerCase()) return [];
    if (!this.inputs.has(id) && !doubted) this.inputs.set(id, text);
    const due = this.inputs.get(id) === text ? [1, 2].filter((part) => !params[part]) : [];
    for (const part of due) this.stars.get(id).add(part);
    return due;
  }

  /** Every text and script that a visitor could get back, from any puzzle. */
  kept() {
    const { store } = openTab(this.storage);
    return ["draft", ...PUZZLES.map(({ id }) => id)].flatMap((name) => {
      const { input, draft, script, earlier } = store.load(name);
      const values = [input, draft, script, ...earlier.map(({ value }) => value)];
      return values.map((value) => value?.text ?? value?.source);
    });
  }

  /** What is saved and shown, of the things that this step is not meant to change. */
  held(destroys) {
    const { store } = openTab(this.storage);
    const values = ["draft", ...PUZZLES.map(({ id }) => id)].flatMap((name) => {
      const { input, draft, script } = store.load(name);
      return [input?.text, draft?.text, script?.source];
    });
    return values.filter((value) => value?.trim() && value !== destroys);
  }
}

/** Only these take away what they change. */
const EDITS = {
  backspace: ({ desk }) => desk.own.text,
  typeOn: ({ desk }) => desk.own.text,
  backspaceAll: ({ desk }) => desk.own.text,
  editScript: ({ desk }) => desk.script?.source,
};

const ACTIONS = {
  paste(world) {
    world.desk.write(world.pick(TEXTS).text, true);
    world.solve();
  },
  fill: (world) => world.desk.write(world.pick(TEXTS).text, true),
  pasteAtCaret(world) {
    const { desk } = world;
    if (!desk.text || desk.text.length > 12) return;
    desk.write(desk.text + world.pick(TEXTS).text);
    assert.deepEqual(desk.params, {});
    world.solve();
  },
  backspace: ({ desk }) => desk.write(desk.text.slice(0, -1)),
  backspaceAll({ desk }) {
    while (desk.text) desk.write(desk.text.slice(0, -1));
    assert.equal(desk.text, "");
  },
  typeOn: ({ desk }) => desk.text && desk.write(desk.text + desk.text[0]),
  clear: ({ desk }) => desk.write("", true),
  solve: (world) => world.solve(),
  interrupt(world) {
    world.solve(() => ACTIONS[world.pick(["fill", "setConstant"])](world));
  },
  setConstant(world) {
    const { desk } = world;
    if (desk.puzzle && desk.text) desk.setParams(world.constant(desk.text));
  },
  resetConstants: ({ desk }) => desk.puzzle && desk.setParams({}),
  pickDay(world) {
    const { desk } = world;
    if (!desk.puzzle && desk.text) desk.assign(world.pick(PUZZLES));
    else desk.open(world.pick(PUZZLES));
    world.solve();
  },
  switchTo(world) {
    const { desk } = world;
    const { text } = desk;
    if (!text) return;
    desk.assign(world.pick(PUZZLES), "detection");
    assert.equal(desk.text, text);
    world.solve();
  },
  detectInstead(world) {
    const { text } = world.desk;
    if (!text) return;
    world.desk.assign(null);
    assert.equal(world.desk.text, text);
    world.solve();
  },
  confirm(world) {
    if (world.desk.loan || !world.desk.own.lookAlikes) return;
    world.desk.confirm();
    assert.equal(world.desk.own.lookAlikes, undefined);
    world.solve();
  },
  claim(world) {
    const { desk } = world;
    const found = python(desk.text, desk.puzzle, {});
    if (desk.loan || !desk.saved.input || !found?.sound) return;
    desk.claim();
    world.inputs.set(desk.name, desk.text);
    world.solve();
  },
  backToInput({ desk, inputs }) {
    if (!inputs.has(desk.name)) return;
    desk.backToInput();
    assert.equal(desk.text, inputs.get(desk.name));
  },
  sample(world) {
    if (!world.desk.puzzle) return;
    const { text } = TEXTS.find(({ puzzle }) => puzzle === world.desk.puzzle);
    world.lend(text, world.pick([{}, world.constant(text.toUpperCase())]));
    world.solve();
  },
  linkOfConstants(world) {
    const { desk } = world;
    if (!desk.puzzle) return;
    world.lend(undefined, world.constant(desk.own.text));
    world.solve();
  },
  restore(world) {
    const { earlier } = world.desk.saved;
    if (!earlier.length) return;
    const { field, value } = world.pick(earlier);
    world.desk.restore({ field, value });
    assert.equal(
      field === "script" ? world.desk.script.source : world.desk.text,
      value.text ?? value.source,
    );
  },
  fileInTable(world) {
    const { text } = world.pick(TEXTS);
    const found = python(text, null, {});
    if (!found) return;
    const name = world.pick(["day/input.txt", "day/example.txt"]);
    const sheet = { text, params: {}, origin: originOf(name), lookAlikes: found.lookAlikes };
    const due = name.includes("example") ? [] : world.expect(found, text, {}, found.lookAlikes);
    const { store } = world.tabs[world.at];
    assert.deepEqual(settle(store, found.puzzle.id, sheet, found.run).stars, due);
  },
  openRow(world) {
    world.desk.bring(world.pick(TEXTS).text);
    world.solve();
  },
  editScript(world) {
    const source = `script ${world.scripts++}`;
    if (world.desk.puzzle) world.desk.setScript({ source, helpers: [] });
  },
  openScript(world) {
    const source = `script ${world.scripts++}`;
    if (world.desk.puzzle) world.desk.setScript({ source, helpers: [] }, true);
  },
  reload(world) {
    const { puzzle, chosenBy } = world.desk;
    world.tabs[world.at] = openTab(world.storage, puzzle, chosenBy);
    world.solve();
  },
  otherTab(world) {
    world.at = 1 - world.at;
  },
};

function step(world, name) {
  const { desk, storage, inputs } = world;
  const before = { held: world.held(EDITS[name]?.(world)), own: desk.own };
  ACTIONS[name](world);

  const kept = world.kept();
  for (const value of before.held) assert.ok(kept.includes(value), `lost: ${value}`);
  for (const { id } of PUZZLES) {
    const { input, stars } = openTab(storage).store.load(id);
    assert.equal(input?.text, inputs.get(id), "the real input");
    assert.deepEqual(new Set(stars), world.stars.get(id), "the stars");
  }
  const { text, params, own, puzzle } = world.desk;
  for (const { steps } of Object.values(params)) {
    assert.equal(world.constants.get(steps), text[0], "a constant outlived its text");
  }
  const written = !["otherTab", "reload"].includes(name) && own.text !== before.own.text;
  if (written && own.text) {
    const reloaded = openTab(storage, puzzle).desk;
    assert.deepEqual([reloaded.text, reloaded.own.params], [own.text, own.params], "a reload");
  }
}

test("no sequence of actions loses a text, moves a constant or gives an undue star", () => {
  const names = Object.keys(ACTIONS);
  let starred = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const [world, taken] = [new World(seed), []];
    try {
      while (taken.length < STEPS) {
        taken.push(world.pick(names));
        step(world, taken.at(-1));
      }
    } catch (error) {
      assert.fail(`Seed ${seed}: ${taken.join(", ")}\n${error.stack}`);
    }
    starred += [...world.stars.values()].some((stars) => stars.size);
  }
  assert.ok(starred > SEEDS / 2, "most sequences must get as far as a star");
});
