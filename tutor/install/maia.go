package install

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

const (
	maiaFolder = "maia-v1"
	maiaHome   = "https://raw.githubusercontent.com/CSSLab/maia-chess/e464f161c295f4246c2082f7b36d646d9bd14e7c/maia_weights"
	maiaNotice = `The Maia networks, by the Computational Social Science Lab, unchanged from
` + maiaHome + `

They are free under the GNU General Public License, version 3:
https://www.gnu.org/licenses/gpl-3.0.html
The code that trained them is at https://github.com/CSSLab/maia-chess
`
)

// maiaNetworks are the networks for the ratings 1100 to 1900, in order.
var maiaNetworks = []asset{
	{"maia-1100.pb.gz", 1313193, "e1cf1cd0c96b8a4fa6a275f4b9fd54ed1ffebf9fe44641b9fceded310e9619c4"},
	{"maia-1200.pb.gz", 1249692, "ead4ba953f233ae732999ebc1e2b675378148527ebcfad2f0acbc5e4c224d98e"},
	{"maia-1300.pb.gz", 1244431, "36195f87bf4761834baa0bf87472b18509a7261a9d7d6f1a8443261369a733f2"},
	{"maia-1400.pb.gz", 1328977, "d5353ea6766356dad2d28920c6692f37a5f30963767f1a3105d33b4d0af011e8"},
	{"maia-1500.pb.gz", 1258199, "35ab6f20421d59e1df3b17c5a5016947af4c6761368ef84044a9a9c7619a9a00"},
	{"maia-1600.pb.gz", 1313870, "d2c9e5948581acf4b9fc0b1e720c5dc0fe64ce80cfc4a239d3f8a42e1176c876"},
	{"maia-1700.pb.gz", 1313415, "d277eacd792d340a30abb464dc65127254e65cac57abca17facc469889b96478"},
	{"maia-1800.pb.gz", 1289431, "0031ad7c4256b1fd09fbebd28418d644d68b26cd2a45df4967ccf5c7ec9c4965"},
	{"maia-1900.pb.gz", 1262607, "e2f565f42d7cd9f122557e6dc4eb84e5bbaedceda1d404dc485d3611c7c97a12"},
}

// MaiaPath returns the folder that [Maia] makes in dir, which holds maia-1100.pb.gz to
// maia-1900.pb.gz, and whether all nine are there.
func MaiaPath(dir string) (string, bool) {
	folder := filepath.Join(dir, maiaFolder)
	return folder, !slices.ContainsFunc(maiaNetworks, func(a asset) bool { return !present(filepath.Join(folder, a.name)) })
}

// Maia installs the nine official Maia networks under dir, with a notice of their licence and source,
// unless they are already there undamaged. It returns their folder.
func Maia(ctx context.Context, dir string, progress Progress) (string, error) {
	folder := filepath.Join(dir, maiaFolder)
	if !slices.ContainsFunc(maiaNetworks, func(a asset) bool { return !a.intactIn(folder) }) {
		return folder, nil
	}
	err := stage(ctx, dir, maiaFolder, maiaNotice, func(folder string) error {
		return download(ctx, maiaHome, maiaNetworks, folder, progress)
	})
	if err != nil {
		return "", fmt.Errorf("installing the Maia networks: %w", err)
	}
	return folder, nil
}

func (a asset) intactIn(folder string) bool {
	file, err := os.Open(filepath.Join(folder, a.name))
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	return a.verify(io.Discard, file) == nil
}
