// Package install fetches Stockfish, the endgame tables and the official Maia networks into a folder.
//
// Each download is checked against a size and a SHA-256 digest that are fixed here. An installation
// is put together in a hidden folder and renamed into place, so it is there whole or not at all.
// KIBITZ_DOWNLOAD_URL names a mirror that has the files, under their own names, in one folder.
package install

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"kibitz/tutor/web"
)

// Progress is told how many bytes of an installation have arrived, often, on the caller's goroutine.
// A nil Progress is allowed.
type Progress func(done, total int64)

// asset is a file to download.
type asset struct {
	name   string
	size   int64
	sha256 string
}

// verify copies a file's content, and checks that it is this asset's.
func (a asset) verify(to io.Writer, from io.Reader) error {
	digest := sha256.New()
	size, err := io.Copy(io.MultiWriter(to, digest), io.LimitReader(from, a.size+1))
	switch {
	case err != nil:
		return err
	case size > a.size:
		return fmt.Errorf("it is larger than the official file, which has %d bytes", a.size)
	case size < a.size:
		return fmt.Errorf("it has %d bytes, and the official file has %d", size, a.size)
	case hex.EncodeToString(digest.Sum(nil)) != a.sha256:
		return errors.New("its SHA-256 digest is not that of the official file")
	}
	return nil
}

// meter reports the bytes written to it.
type meter struct {
	done, total int64
	report      Progress
}

func (m *meter) Write(p []byte) (int, error) {
	m.done += int64(len(p))
	if m.report != nil {
		m.report(min(m.done, m.total), m.total)
	}
	return len(p), nil
}

func totalSize(assets []asset) (total int64) {
	for _, a := range assets {
		total += a.size
	}
	return total
}

// download fetches assets from their home, or from the mirror, into a folder.
func download(ctx context.Context, home string, assets []asset, folder string, progress Progress) error {
	base := web.Mirrored(home)
	m := &meter{total: totalSize(assets), report: progress}
	for _, a := range assets {
		err := create(filepath.Join(folder, a.name), 0o644, func(file io.Writer) error {
			// A mirror may label a .gz file as encoded; asking for identity keeps it from being unpacked.
			resp, err := web.Client{}.Get(ctx, base+"/"+a.name, http.Header{"Accept-Encoding": {"identity"}})
			if err != nil {
				return err
			}
			defer func() { _ = resp.Body.Close() }()
			return a.verify(io.MultiWriter(file, m), resp.Body)
		})
		if err != nil {
			return fmt.Errorf("downloading %s: %w", a.name, err)
		}
	}
	return nil
}

// create makes a new file of what write gives, and flushes it to the disk.
func create(path string, mode os.FileMode, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if err = write(file); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

const (
	stagePrefix = ".installing-"
	// abandonedAfter is the age at which a staging folder is taken to be a killed process's.
	abandonedAfter = 24 * time.Hour
)

// stage has fill make the folder dir/name under another name, adds the notice, and puts it in place.
func stage(ctx context.Context, dir, name, notice string, fill func(folder string) error) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	sweep(dir)
	folder, err := os.MkdirTemp(dir, stagePrefix)
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }() // or a later sweep will
	if err := fill(folder); err != nil {
		return err
	}
	if err := errors.Join(os.WriteFile(filepath.Join(folder, "SOURCE.txt"), []byte(notice), 0o644), ctx.Err()); err != nil {
		return err
	}
	target := filepath.Join(dir, name)
	if err := os.RemoveAll(target); err != nil {
		return err
	}
	return os.Rename(folder, target)
}

// sweep removes what killed installations left. Failing to does not hinder a new one.
func sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), stagePrefix) && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
}

// present reports whether a path is a file with something in it.
func present(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}
