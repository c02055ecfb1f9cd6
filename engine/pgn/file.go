package pgn

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
)

// File is some PGN to read.
type File struct {
	Name string
	Open func() (io.ReadCloser, error)
}

// Games is [Games] for the file, which is open only while its games are read.
func (f File) Games() iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		content, err := f.Open()
		if err != nil {
			yield(nil, err)
			return
		}
		defer func() { _ = content.Close() }() // it was only read
		Games(content)(yield)
	}
}

func fileNamed(name string) File {
	return File{name, func() (io.ReadCloser, error) { return os.Open(name) }}
}

// Stream returns PGN that is not in a file.
func Stream(name string, r io.Reader) File {
	return File{name, func() (io.ReadCloser, error) { return io.NopCloser(r), nil }}
}

// Files returns the files with some names, having made sure that they exist. A folder or a .zip stands for the
// PGN files in it.
func Files(names ...string) (files []File, err error) {
	for _, name := range names {
		found := []File{fileNamed(name)}
		info, err := os.Stat(name)
		switch {
		case err != nil:
			err = errors.Unwrap(err)
		case info.IsDir():
			found, err = filesIn(os.DirFS(name), name, func(path string) (io.ReadCloser, error) { return os.DirFS(name).Open(path) })
		case strings.EqualFold(filepath.Ext(name), ".zip"):
			found, err = filesInZip(name)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", name, err)
		}
		files = append(files, found...)
	}
	return files, nil
}

// pgnName matches the name of a PGN file that is not hidden, as macOS's companions of files are.
var pgnName = regexp.MustCompile(`(?i)^[^.].*\.pgn(\.(gz|bz2|zst))?$`)

func filesIn(folder fs.FS, name string, open func(path string) (io.ReadCloser, error)) (files []File, err error) {
	err = fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && pgnName.MatchString(entry.Name()) {
			files = append(files, File{filepath.Join(name, path), func() (io.ReadCloser, error) { return open(path) }})
		}
		return err
	})
	if err == nil && files == nil {
		err = errors.New("it holds no .pgn file")
	}
	return files, err
}

func filesInZip(name string) ([]File, error) {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = archive.Close() }() // it was only read
	return filesIn(archive, name, func(path string) (io.ReadCloser, error) {
		archive, err := zip.OpenReader(name)
		if err != nil {
			return nil, err
		}
		member, err := archive.Open(path)
		if err != nil {
			return nil, errors.Join(err, archive.Close())
		}
		return readCloser{member, archive}, nil
	})
}

type readCloser struct {
	io.Reader
	io.Closer
}

// Decoded returns files whose text is read in an encoding with a name, such as windows-1251.
func Decoded(files []File, name string) (decoded []File, err error) {
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return nil, fmt.Errorf("%q is not an encoding; try windows-1250, windows-1251, koi8-r or utf-8", name)
	}
	for _, f := range files {
		decoded = append(decoded, File{f.Name, func() (io.ReadCloser, error) {
			content, err := f.Open()
			if err != nil {
				return nil, err
			}
			plain, err := Decompress(content)
			if err != nil {
				return nil, errors.Join(err, content.Close())
			}
			return readCloser{encoding.NewDecoder().Reader(plain), content}, nil
		}})
	}
	return decoded, nil
}
