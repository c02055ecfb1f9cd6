package install

import (
	"archive/tar"
	"archive/zip"
	"errors"
	"io"
	"os"
	"path/filepath"

	"kibitz/engine/pgn"
)

// eachFile visits the regular files of a .zip or .tar.gz archive. It passes over links.
func eachFile(archive string, visit func(name string, content io.Reader) error) error {
	if filepath.Ext(archive) == ".zip" {
		return eachZipped(archive, visit)
	}
	file, err := os.Open(archive)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	plain, err := pgn.Decompress(file)
	if err != nil {
		return err
	}
	defer func() { _ = plain.Close() }()
	for members := tar.NewReader(plain); ; {
		header, err := members.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil && header.Typeflag == tar.TypeReg {
			err = visit(header.Name, members)
		}
		if err != nil {
			return err
		}
	}
}

func eachZipped(archive string, visit func(name string, content io.Reader) error) error {
	members, err := zip.OpenReader(archive)
	if err != nil {
		return err
	}
	defer func() { _ = members.Close() }()
	for _, member := range members.File {
		if !member.Mode().IsRegular() {
			continue
		}
		content, err := member.Open()
		if err != nil {
			return err
		}
		if err := errors.Join(visit(member.Name, content), content.Close()); err != nil {
			return err
		}
	}
	return nil
}
