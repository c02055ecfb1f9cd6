package history

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"kibitz/store"
)

// WriteFile has a function write a new file, and returns its full name. It never replaces a file. A damaged game that
// the function left out does not cost the others.
func WriteFile(name string, write func(io.Writer) error) (string, error) {
	name, err := filepath.Abs(Expanded(strings.TrimSpace(name)))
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
	unread := write(out)
	err = errors.Join(out.Flush(), file.Close())
	if err == nil && store.IsDamagedRecord(unread) {
		return name, fmt.Errorf("the other games are in %s, but %w", name, unread)
	}
	if err = errors.Join(unread, err); err != nil {
		return "", errors.Join(err, os.Remove(name))
	}
	return name, nil
}
