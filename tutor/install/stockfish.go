package install

import (
	"context"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"kibitz/engine/uci"
)

const (
	stockfishFolder = "stockfish-19"
	stockfishHome   = "https://github.com/official-stockfish/Stockfish/releases/download/sf_19"
	stockfishNotice = `Stockfish 19, by the Stockfish developers, unchanged from
%s/%s
(SHA-256 %s).

Stockfish is free software under the GNU General Public License, version 3:
https://www.gnu.org/licenses/gpl-3.0.html
Its source code is in that archive, and at
https://github.com/official-stockfish/Stockfish/tree/sf_19
`
)

var stockfishForMac = asset{"stockfish-macos-universal.tar.gz", 82323876, "a1f0e3bcc5a6927a11fe6fc8e54a779754645f3c2bae2cf13420fd1957adaa77"}

// stockfishBuilds gives the release's archive for each platform. A build chooses the processor's
// instructions when it starts.
var stockfishBuilds = map[string]asset{
	"linux/amd64":   {"stockfish-linux-x86-64-universal.tar.gz", 81388977, "9defc0d4e55d49c65a6d042f3e571a39fcea499ade6dbe741b53b8c65e03611f"},
	"linux/arm64":   {"stockfish-linux-arm64-universal.tar.gz", 80181250, "fe26cfd1d9db4c8af3d21e24d9ff34cacb31c1f940085a7583da11796f2bac01"},
	"darwin/amd64":  stockfishForMac,
	"darwin/arm64":  stockfishForMac,
	"windows/amd64": {"stockfish-windows-x86-64-universal.zip", 81431614, "3c8bf1f9ea66a09350a40df4f632288285ac206d99f33ab5842c408fc30b48a7"},
	"windows/arm64": {"stockfish-windows-arm64-universal.zip", 80190536, "8372ad3f0d7276deb2c70f801f541ec7db463219fc6d9c7592864e542aa4f401"},
}

const platform = runtime.GOOS + "/" + runtime.GOARCH

// StockfishSize returns the bytes that [Stockfish] downloads, or 0 if this platform has no official build.
func StockfishSize() int64 { return stockfishBuilds[platform].size }

// StockfishPath returns the executable that [Stockfish] puts in dir, and whether it is there.
func StockfishPath(dir string) (string, bool) {
	program := filepath.Join(dir, stockfishFolder, stockfishBuilds[platform].programName("stockfish"))
	return program, present(program)
}

// Stockfish installs the official Stockfish 19 for this platform under dir, with its licence and a
// notice of its source, unless it is already there and works. It returns the executable. A build that
// does not work on this computer is not kept.
func Stockfish(ctx context.Context, dir string, progress Progress) (string, error) {
	program, installed := StockfishPath(dir)
	if installed && uci.Try(ctx, []string{program}) == nil {
		return program, nil
	}
	build, ok := stockfishBuilds[platform]
	if !ok {
		return "", fmt.Errorf("there is no official Stockfish build for %s: install it with your package manager", platform)
	}
	if err := installStockfish(ctx, build, dir, progress); err != nil {
		return "", fmt.Errorf("installing Stockfish: %w", err)
	}
	return program, nil
}

// programName adds to a name the extension that the build's programs have.
func (a asset) programName(name string) string {
	if path.Ext(a.name) == ".zip" {
		return name + ".exe"
	}
	return name
}

func installStockfish(ctx context.Context, build asset, dir string, progress Progress) error {
	notice := fmt.Sprintf(stockfishNotice, stockfishHome, build.name, build.sha256)
	return stage(ctx, dir, stockfishFolder, notice, func(folder string) error {
		if err := download(ctx, stockfishHome, []asset{build}, folder, progress); err != nil {
			return err
		}
		stem, _, _ := strings.Cut(build.name, ".")
		archive, member, program := filepath.Join(folder, build.name), "stockfish/"+build.programName(stem), build.programName("stockfish")
		// Only these are taken, and under names from here, so no name in the archive can reach elsewhere.
		wanted := map[string]struct {
			name string
			mode os.FileMode
		}{member: {program, 0o755}, "stockfish/Copying.txt": {"Copying.txt", 0o644}, "stockfish/AUTHORS": {"AUTHORS", 0o644}}
		err := eachFile(archive, func(name string, content io.Reader) error {
			file, ok := wanted[path.Clean(name)]
			if !ok || ctx.Err() != nil {
				return ctx.Err()
			}
			return create(filepath.Join(folder, file.name), file.mode, func(w io.Writer) error {
				_, err := io.Copy(w, content)
				return err
			})
		})
		if err != nil {
			return fmt.Errorf("unpacking %s: %w", build.name, err)
		}
		if !present(filepath.Join(folder, program)) {
			return fmt.Errorf("%s does not hold %s", build.name, member)
		}
		if err := uci.Try(ctx, []string{filepath.Join(folder, program)}); err != nil {
			return fmt.Errorf("the official build does not work on this computer, so install Stockfish with your package manager: %w", err)
		}
		return os.Remove(archive)
	})
}
