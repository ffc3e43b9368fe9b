/** The stored formats, and a storage that is full. The literal records must never be changed. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { answered, createStorage, openTab, PUZZLES, seeded } from "./bench.mjs";

const [PUZZLE] = PUZZLES;
const KEY = `twostars:${PUZZLE.id}`;
const FORMAT_1 = {
  "twostars:settings": '{"version":1,"noSpoilers":true}',
  "twostars:draft":
    '{"version":1,"text":"18","params":{},"script":null,"stars":[],' +
    '"earlier":[{"field":"text","value":"é ✓\\r\\n","at":5}]}',
  [KEY]:
    '{"version":1,"text":"35142","params":{"1":{"steps":0}},' +
    '"script":{"source":"print(4235)","helpers":[{"name":"util.py","source":"x = 1"}]},' +
    '"stars":[1],"earlier":[{"field":"text","value":"54321","at":3},' +
    '{"field":"params","value":{"2":{"steps":7}},"at":2},' +
    '{"field":"script","value":{"source":"pass","helpers":[]},"at":1}]}',
};
const MIGRATED = {
  input: { text: "35142", params: { 1: { steps: 0 } }, unchecked: true },
  draft: null,
  script: { source: "print(4235)", helpers: [{ name: "util.py", source: "x = 1" }] },
  stars: [1],
  earlier: [
    { field: "input", value: { text: "54321", params: {} }, at: 3 },
    { field: "params", value: { 2: { steps: 7 } }, at: 2 },
    { field: "script", value: { source: "pass", helpers: [] }, at: 1 },
  ],
};
const FORMAT_2 =
  '{"version":2,"input":{"text":"\u19a2\u5843x\u04e4  ","params":{"1":{"steps":0}},"unchecked":true},' +
  '"draft":null,"script":{"source":"\u01e1\u1c45\u410c\u0300\u0a21\u3029\u4086\u0178\u04c2  ",' +
  '"helpers":[{"name":"util.py","source":"\u03e0\u084f\u0431\u4420 "}]},' +
  '"stars":[1],"earlier":[{"field":"input","value":{"text":"\u15a0\u5853\u00b8\u08e4  ","params":{}},"at":3},' +
  '{"field":"params","value":{"2":{"steps":7}},"at":2},' +
  '{"field":"script","value":{"source":"\u01e2\u0c53\u4ca0 ","helpers":[]},"at":1}]}';

const random = seeded(1);
/** Random numbers, which pack worse than real inputs do. */
const numbers = (length) => Array.from({ length: length / 6 }, () => 1e4 + random(9e4)).join("\n");

test("format 1 opens whole, and is whole once it is written as format 2", () => {
  const storage = createStorage(undefined, FORMAT_1);
  const { store } = openTab(storage);
  assert.equal(store.noSpoilers, true);
  for (const version of [1, 2]) {
    assert.equal(JSON.parse(storage[KEY]).version, version);
    assert.deepEqual(store.load(PUZZLE.id), MIGRATED);
    assert.deepEqual(store.stars(PUZZLE.id), [1]);
    assert.deepEqual(store.load("draft").draft, { text: "18", params: {} });
    assert.equal(store.load("draft").earlier[0].value.text, "é ✓\r\n");
    for (const name of [PUZZLE.id, "draft"]) store.update(name, (saved) => ({ ...saved }));
  }
});

test("format 2 opens whole", () => {
  const { store } = openTab(createStorage(undefined, { [KEY]: FORMAT_2 }));
  assert.deepEqual(store.load(PUZZLE.id), MIGRATED);
});

test("a text of format 1 is guarded from drafts, and gives way to a real input", () => {
  const { desk } = openTab(createStorage(undefined, FORMAT_1), PUZZLE);
  for (let count = 0; count < 30; count++) desk.write(`example ${count}`, true);
  assert.equal(desk.saved.input.text, "35142");
  desk.write("a real input", true);
  assert.deepEqual(desk.referee()(answered(desk)).stars, [1, 2]);
  const inputs = desk.saved.earlier.filter(({ field }) => field === "input");
  assert.deepEqual(
    [desk.saved.input, ...inputs.map(({ value }) => value)].map(({ text }) => text),
    ["a real input", "35142", "54321"],
  );
});

test("a newer format is never overwritten, and a damaged record does no harm", () => {
  const storage = createStorage(undefined, { [KEY]: '{"version":3}' });
  const { desk, problems } = openTab(storage, PUZZLE);
  desk.write("text");
  assert.equal(storage[KEY], '{"version":3}');
  assert.match(problems[0], /newer version/);
  for (const damaged of ["{", "7", '{"version":2,"input":3,"earlier":[null,{"field":"x"}]}']) {
    assert.equal(openTab(createStorage(undefined, { [KEY]: damaged }), PUZZLE).desk.text, "");
  }
});

test("262 inputs with scripts and history fit in half of the usual quota", () => {
  const storage = createStorage(2_600_000);
  const [input, source, draft] = [12_600, 3_000, 2_000].map(numbers);
  const ids = Array.from({ length: 262 }, (_, day) => `2003/${day}`);
  const { desk, problems } = openTab(storage);
  for (const id of ids) {
    desk.open({ ...PUZZLE, id });
    desk.write(draft, true);
    desk.write(input, true);
    desk.referee()(answered(desk));
    desk.setScript({ source, helpers: [] });
  }
  assert.deepEqual(problems, []);
  for (const id of ids) {
    const saved = openTab(storage).store.load(id);
    const found = [saved.input.text, saved.script.source, saved.stars, saved.earlier[0].value.text];
    assert.deepEqual(found, [input, source, [1, 2], draft]);
  }
});

test("when the storage is full, earlier drafts give way first, and nothing current does", () => {
  const storage = createStorage(6_000);
  const { desk, store, problems } = openTab(storage, PUZZLE);
  for (const source of ["old", "new"]) desk.setScript({ source, helpers: [] }, true);
  const [first, second] = [numbers(6_000), numbers(6_000)];
  for (const text of [numbers(3_000), numbers(3_000), first]) desk.write(text, true);
  desk.referee()(answered(desk));
  const fields = () => store.load(PUZZLE.id).earlier.map(({ field }) => field);
  assert.deepEqual(fields(), ["draft", "draft", "script"]);
  desk.open(PUZZLES[1]);
  desk.write(second + numbers(4_000), true);
  assert.deepEqual([problems, fields()], [[], ["draft", "script"]]);
  desk.write(numbers(30_000), true);
  assert.match(problems[0], /full/);
  assert.deepEqual(fields(), ["draft", "script"], "nothing is given up in vain");
  const { input, script, stars } = openTab(storage).store.load(PUZZLE.id);
  assert.deepEqual([input.text, script.source, stars], [first, "new", [1, 2]]);
});

test("a storage that format 1 has filled is packed to make room", () => {
  const text = numbers(9_000);
  const storage = createStorage(11_000, { [KEY]: JSON.stringify({ version: 1, text }) });
  const { desk, problems } = openTab(storage, PUZZLES[1]);
  desk.write(numbers(6_000));
  assert.deepEqual(problems, []);
  assert.equal(openTab(storage, PUZZLE).desk.text, text);
});

test("a text of 5 MB is shown and not kept, and the draft before it is", () => {
  const storage = createStorage();
  const { desk } = openTab(storage, PUZZLE);
  desk.write("a draft");
  desk.write("x".repeat(5e6), true);
  assert.equal(desk.text.length, 5e6);
  assert.ok(storage[KEY].length < 500);
  assert.equal(desk.saved.earlier[0].value.text, "a draft");
});
