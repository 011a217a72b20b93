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

// Loops, switches, recovery and changes of goroutine enter a function's blocks in every way that there is.
const jumping = `package main

import ("fmt"; "go/format"; "math/big"; "regexp")

func main() {
	numbers := make(chan int)
	go func() {
		defer close(numbers)
		for n := 27; n != 1; n = map[bool]int{true: n / 2, false: 3*n + 1}[n%2 == 0] {
			numbers <- n
		}
	}()
	product := big.NewInt(1)
	for n := range numbers {
		func() {
			defer func() { fmt.Print(recover() != nil, " ") }()
			product.Mul(product, big.NewInt(int64(n/(n%5))))
		}()
	}
	source, err := format.Source([]byte("package p;func f(){for{switch{case 1>2:goto l}};l:}"))
	fmt.Println(product, regexp.MustCompile("(1|23)+[4-7]").FindAllString(product.String(), -1), string(source), err)
}`;

/** Builds a program, and returns its module and a way to run any module. */
function build(t, source) {
  const cwd = mkdtempSync(join(tmpdir(), "compact-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  const go = (...args) => execFileSync("go", args, { cwd, env, encoding: "utf8" }).trim();
  writeFileSync(join(cwd, "main.go"), source);
  go("build", "-trimpath", "-ldflags=-s -w", "-o", "main.wasm", "main.go");
  const runner = join(go("env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js");
  function run(wasm) {
    writeFileSync(join(cwd, "main.wasm"), wasm);
    return execFileSync(process.execPath, [runner, "main.wasm"], { cwd, env: {}, encoding: "utf8" });
  }
  return { whole: readFileSync(join(cwd, "main.wasm")), run };
}

test("a compacted program is smaller, and still collects, recovers and names its functions", (t) => {
  const { whole, run } = build(t, program);
  const small = compact(whole);
  assert.match(run(small), /index out of range \[99\].*main\.descend.*main\.main/s);
  assert.ok(gzipSync(small).length < 0.78 * gzipSync(whole).length);
});

test("a compacted program prints what the whole one does", (t) => {
  const { whole, run } = build(t, jumping);
  const printed = run(whole);
  assert.match(printed, /true false.*goto l/s);
  assert.equal(run(compact(whole)), printed);
});
