import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { openBrowser } from "./browser.mjs";
import { awkwardNames, broken, large, small } from "./samples.mjs";

const [digen, folder] = process.argv.slice(2).map(path => resolve(path));
const browser = await openBrowser(join(folder, "browser"));
const shoot = name => browser.screenshot(join(folder, `${name}.png`));
const expectTexts = async (selector, texts) => assert.deepEqual(await browser.texts(selector), texts);
const brightness = () => browser.evaluate("parseInt(getComputedStyle(document.body).backgroundColor.slice(4))");

function draw(name, files, extension, { status = 0, options = [] } = {}) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name, path)), { recursive: true });
    writeFileSync(join(folder, name, path), text);
  }
  const output = join(folder, `${name}.${extension}`);
  const run = spawnSync(digen, ["graph", "-o", output, ...options], { cwd: join(folder, name), encoding: "utf8" });
  assert.equal(run.status, status, run.stderr);
  return output;
}

async function timed(label, action) {
  const start = performance.now();
  await action();
  console.log(`  ${label}: ${Math.round(performance.now() - start)} ms`);
}

const checks = {
  async "the page, with 10 bindings"() {
    await browser.prefer("light");
    await browser.open(draw("small", small, "html"));
    await shoot("small");
    assert.equal((await browser.texts(".node")).length, 10);
    assert.ok(await brightness() > 200);
    await browser.click(".node b", "Library");
    await expectTexts("pre span", ["// @Injectable", "final class Library { init(store: any BookStore, directory: URL) {} }"]);
    await expectTexts(".row b", ["DiskBookStore", "Settings.directory", "BookDetail", "BookList"]);
    await browser.prefer("dark");
    await shoot("small-dark");
    assert.ok(await brightness() < 50);
    await browser.click("header button", "Light/dark");
    assert.ok(await brightness() > 200);
    await browser.press("Escape", "/", ..."bookstore");
    await expectTexts(".node.lit b", ["DiskBookStore"]);
    await browser.press("ArrowDown", "Enter", "ArrowRight");
    await expectTexts("h2", ["DiskBookStore"]);
    await expectTexts(":focus b", ["Database"]);
    await browser.press("Enter");
    await expectTexts("h2", ["Database"]);
    await browser.press("Escape");
    await expectTexts("h2", []);
  },

  async "the page, with 2,000 bindings"() {
    const options = ["Module3", ...[0, 1, 2].flatMap(number => ["--module", `Module${number}=Module${number}`])];
    let page;
    await timed("write", () => page = draw("large", large, "html", { options }));
    await browser.prefer("light");
    await timed("open", () => browser.open(page));
    await shoot("large");
    await expectTexts(".node b", ["main module", "Module2", "Module1", "Module0"]);
    const arrows = readFileSync(draw("large", large, "dot", { options: [...options, "--modules"] }), "utf8");
    const counts = [...arrows.matchAll(/label=<(\d+)>/g)].map(match => match[1]);
    assert.equal(counts.length, 6);
    assert.deepEqual((await browser.texts("#edges text")).sort(), counts.sort());
    execFileSync("dot", ["-Tpng", "-o", join(folder, "dot-modules.png")], { input: arrows });
    await timed("open a module", () => browser.click(".node b", "Module0"));
    await expectTexts("h2", ["Module0"]);
    assert.equal((await browser.texts(".node")).length, 500);
    await browser.press("Escape");
    assert.equal((await browser.texts(".node")).length, 4);
    await timed("type 11 letters", () => browser.press("/", ..."service1234"));
    await expectTexts(".row b", ["Service1234"]);
    await timed("select", () => browser.press("Enter"));
    await browser.prefer("dark");
    await shoot("large-selected");
    assert.ok((await browser.texts(".node")).length < 20);
    await browser.click(".node b", "Service1184");
    await browser.press("ArrowLeft");
    await expectTexts("h2", ["Service1184"]);
    assert.ok((await browser.texts(".row b")).includes((await browser.texts(":focus b"))[0]));
    await browser.press("Escape");
    await timed("show everything", () => browser.evaluate(`$("#reach").value = "0"; $("#reach").onchange()`));
    await browser.press("0");
    await shoot("large-whole");
    assert.equal((await browser.texts(".node")).length, 2000);
  },

  async "the page, with errors and awkward names"() {
    await browser.prefer("light");
    await browser.open(draw("broken", broken, "html", { status: 1 }));
    await shoot("broken");
    await expectTexts(".hole b", ["Barn"]);
    assert.equal((await browser.texts("#edges .faulty:not(.head)")).length, 3);
    for (const name of awkwardNames) {
      await browser.click(".node b", name);
      await expectTexts("h2", [name]);
    }
  },

  Graphviz() {
    execFileSync("dot", ["-Tpng", "-o", join(folder, "dot.png"), draw("small", small, "dot")]);
    const drawn = execFileSync("dot", ["-Tjson", draw("broken", broken, "dot", { status: 1 })], { encoding: "utf8" });
    const texts = [];
    JSON.parse(drawn, (key, value) => (key === "text" && texts.push(value), value));
    for (const name of awkwardNames) assert.ok(texts.includes(name), `${name} is not in ${texts.join("\n")}`);
    assert.ok(texts.some(text => text.startsWith(Object.keys(broken)[0])), texts.join("\n"));
  },

  async Mermaid() {
    if (!process.env.MERMAID) return "skipped, since MERMAID isn't set";
    writeFileSync(join(folder, "empty.html"), "<body>");
    await browser.open(join(folder, "empty.html"));
    await browser.evaluate(readFileSync(process.env.MERMAID, "utf8") + ";0");
    for (const [name, files, status] of [["small", small, 0], ["broken", broken, 1]]) {
      const text = JSON.stringify(readFileSync(draw(name, files, "mmd", { status }), "utf8"));
      await browser.evaluate(`mermaid.render("${name}", ${text}).then(({ svg }) => { document.body.innerHTML = svg })`);
      await shoot(`mermaid-${name}`);
    }
    const texts = await browser.texts(".nodeLabel");
    for (const name of awkwardNames) assert.ok(texts.includes(name), `${name} is not in ${texts.join("\n")}`);
  },
};

let hasFailed = false;
for (const [name, check] of Object.entries(checks)) {
  try {
    const remark = await check();
    assert.deepEqual(browser.faults, []);
    console.log(`${name}: ${remark ?? "passed"}`);
  } catch (error) {
    hasFailed = true;
    console.log(`${name}: FAILED\n${error.stack}\n${browser.faults.join("\n")}`);
  }
  browser.faults.length = 0;
}
process.exit(hasFailed ? 1 : 0);
