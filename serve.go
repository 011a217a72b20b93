// The EMILE playground: this command builds the site from the sources that it embeds,
// then serves it or writes it to a folder.
package main

import (
	"embed"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"emile.example/emile-playground/site/release"
)

//go:embed go.mod go.sum wasm learner
//go:embed site/package.json site/package-lock.json site/build.js site/compact site/src
var sources embed.FS

const usualAddress = "127.0.0.1:8123"

func main() {
	address := flag.String("addr", "", "serve on this `address` (default "+usualAddress+", or a free port if that is taken)")
	folder := flag.String("export", "", "write the static site to this `folder`, and exit")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*address, *folder); err != nil {
		fmt.Fprintln(os.Stderr, "emile-playground:", err)
		os.Exit(1)
	}
}

func run(address, folder string) error {
	cache, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	quality := release.Quick
	if folder != "" {
		quality = release.Smallest
	}
	site, err := release.Build(sources, quality, filepath.Join(cache, "emile-playground"), os.Stderr)
	if err != nil {
		return err
	}
	if folder != "" {
		return release.Export(site, folder)
	}
	handler, err := release.Handler(site)
	if err != nil {
		return err
	}
	listener, err := listen(address)
	if err != nil {
		return err
	}
	fmt.Printf("The playground is at http://%s/\n", listener.Addr())
	return (&http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}

// listen prefers one port, because a browser keeps autosaves by address.
func listen(address string) (net.Listener, error) {
	if address != "" {
		return net.Listen("tcp", address)
	}
	if listener, err := net.Listen("tcp", usualAddress); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", "127.0.0.1:0")
}
