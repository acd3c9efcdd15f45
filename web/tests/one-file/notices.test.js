// The page as one file carries the terms of all that is in it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SITE } from "../../tools/browsers.js";

const project = join(import.meta.dirname, "../../..");

test("every crate, font, picture set and word list has its notice", () => {
  const [, notices] = readFileSync(SITE, "utf8").match(/id="licences">([^]*?)<\/script>/);
  const flags = "tree --locked --no-default-features --features browser --target wasm32-unknown-unknown";
  const command = `${flags} --edges normal,no-proc-macro --prefix none`.split(" ");
  const tree = execFileSync("cargo", command, { cwd: project, encoding: "utf8" });
  const withTerms = notices.split("\n----\n").filter((notice) => notice.trim().split("\n").at(-1).length > 80);
  for (const [, name, version] of [...tree.matchAll(/^(\S+) v(\S+)/gm)].slice(1)) {
    assert.ok(
      withTerms.some((notice) => notice.includes(`${name} ${version}`)),
      name,
    );
  }
  const fonts = readdirSync(join(project, "fonts")).filter((name) => name.endsWith(".ttf"));
  const makers = { Andika: "Andika", NotoEmoji: "Noto", NotoSans: "Noto", fa: "Fonticons" };
  for (const name of [
    ...fonts.map((font) => makers[font.split("-")[0]]),
    "Twemoji",
    "Kevin Atkinson",
    "xz-decompress",
  ]) {
    assert.ok(name && notices.includes(name), name);
  }
});
