import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { compact } from "../compact/module.js";

// Growing the stack, collecting and recovering all read the tables beside those that are dropped.
const program = `package main

import ("fmt"; "runtime"; "runtime/debug")

func descend(n int, above *[]int) int {
	here := make([]int, n%7+1)
	if n == 0 {
		runtime.GC()
		return (*above)[99]
	}
	return descend(n-1, &here) + here[0]
}

func main() {
	defer func() { fmt.Println(recover(), string(debug.Stack())) }()
	descend(1000, nil)
}`;

test("a compacted program is smaller, and still collects, recovers and names its functions", (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "compact-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  const go = (...args) => execFileSync("go", args, { cwd, env, encoding: "utf8" }).trim();
  writeFileSync(join(cwd, "main.go"), program);
  go("build", "-trimpath", "-ldflags=-s -w", "-o", "main.wasm", "main.go");
  const whole = readFileSync(join(cwd, "main.wasm"));
  const small = compact(whole);
  writeFileSync(join(cwd, "main.wasm"), small);

  const runner = join(go("env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js");
  const printed = execFileSync(process.execPath, [runner, "main.wasm"], { cwd, env: {}, encoding: "utf8" });
  assert.match(printed, /index out of range \[99\].*main\.descend.*main\.main/s);
  assert.ok(gzipSync(small).length < 0.9 * gzipSync(whole).length);
});
