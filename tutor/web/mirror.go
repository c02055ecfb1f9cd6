package web

import (
	"cmp"
	"os"
	"strings"
)

// Mirrored returns the folder to download from, with no final slash: the mirror that
// KIBITZ_DOWNLOAD_URL names, or else the files' home.
func Mirrored(home string) string {
	return strings.TrimRight(cmp.Or(os.Getenv("KIBITZ_DOWNLOAD_URL"), home), "/")
}
