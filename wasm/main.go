//go:build js && wasm

// Wasm puts the learner behind one JS function, emile(kind, query, file), for the page's worker.
package main

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/hack-pad/safejs"

	"emile.example/emile-playground/learner/view"
)

func main() {
	// The collector has no second thread here, so every cycle delays a click.
	debug.SetGCPercent(300)
	debug.SetMemoryLimit(400 << 20)
	page := view.NewPage()
	call, err := safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		reply, err := serve(page, args)
		if err != nil {
			return err.Error() // a bare string tells the worker that this program must be restarted
		}
		return reply
	})
	if err == nil {
		err = safejs.Global().Set("emile", call)
	}
	if err != nil {
		panic(err)
	}
	select {}
}

// serve returns the reply's JSON and its bulk data.
func serve(page *view.Page, args []safejs.Value) (reply []any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	kind, kindErr := args[0].String()
	query, queryErr := args[1].String()
	file, fileErr := fromJS(args[2])
	if err := errors.Join(kindErr, queryErr, fileErr); err != nil {
		return nil, err
	}
	encoded, data := page.Call(kind, []byte(query), file)
	array, err := toJS(data)
	return []any{string(encoded), safejs.Unsafe(array)}, err
}

func fromJS(array safejs.Value) ([]byte, error) {
	length, err := array.Length()
	if err != nil {
		return nil, err
	}
	data := make([]byte, length)
	_, err = safejs.CopyBytesToGo(data, array)
	return data, err
}

var uint8Array = safejs.MustGetGlobal("Uint8Array")

func toJS(data []byte) (safejs.Value, error) {
	array, err := uint8Array.New(len(data))
	if err == nil {
		_, err = safejs.CopyBytesToJS(array, data)
	}
	return array, err
}
