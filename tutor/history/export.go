package history

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"kibitz/store"
	"kibitz/tutor/library"
)

// ExportFile writes games to a new file and returns its full name. It never replaces a file.
func ExportFile(games *library.Library, name string, ids []store.GameID) (string, error) {
	name, err := filepath.Abs(expanded(strings.TrimSpace(name)))
	if err != nil {
		return "", err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("%s exists already: choose another name", name)
	} else if err != nil {
		return "", err
	}
	out := bufio.NewWriter(file)
	unread := games.Export(out, ids...)
	err = errors.Join(out.Flush(), file.Close())
	if err == nil && store.IsDamagedRecord(unread) {
		return name, fmt.Errorf("the other games are in %s, but %w", name, unread)
	}
	if err = errors.Join(unread, err); err != nil {
		return "", errors.Join(err, os.Remove(name))
	}
	return name, nil
}
