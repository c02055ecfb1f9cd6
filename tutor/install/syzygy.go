package install

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"

	"kibitz/engine/syzygy"
	"kibitz/tutor/web"
)

const tablesHome = "https://tablebase.lichess.ovh/tables/standard/3-4-5-"

// SmallTables returns the tables of three and four pieces.
func SmallTables() []syzygy.Table { return syzygy.All(4) }

// CourseTables returns those and what the course's rook endings need.
func CourseTables() []syzygy.Table { return syzygy.WithNeeds(append(SmallTables(), "KRPvKR")...) }

// TablesSize returns the bytes of some tables.
func TablesSize(tables []syzygy.Table) (size int64) {
	for _, t := range tables {
		for _, f := range t.Files() {
			size += f.Size
		}
	}
	return size
}

// TablesPath returns the folder that [Tables] makes in dir.
func TablesPath(dir string) string { return filepath.Join(dir, "syzygy") }

// Tables installs those of some endgame tables that are not there undamaged, and returns their folder. A file gets its
// name once it is checked, and one that was cut short is resumed.
func Tables(ctx context.Context, dir string, tables []syzygy.Table, progress Progress) (string, error) {
	folder, m := TablesPath(dir), &meter{total: TablesSize(tables), report: progress}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	for _, t := range tables {
		parts := map[string]string{} // by their final paths, which a table's two files get together
		for _, f := range t.Files() {
			path, before := filepath.Join(folder, f.Name), m.done
			if f.Check(path) != nil {
				parts[path] = path + ".part"
				if f.Check(parts[path]) != nil {
					if err := fetchTable(ctx, f, parts[path], m); err != nil {
						return "", fmt.Errorf("downloading %s: %w", f.Name, err)
					}
				}
			}
			m.done = before + f.Size
		}
		for path, part := range parts {
			if err := os.Rename(part, path); err != nil {
				return "", err
			}
		}
	}
	return folder, nil
}

// fetchTable completes the file at a path. If what was there spoils it, it starts once more from nothing.
func fetchTable(ctx context.Context, f syzygy.File, path string, m *meter) error {
	var had int64
	if info, err := os.Stat(path); err == nil && info.Size() < f.Size {
		had = info.Size()
	}
	before := m.done
	err := fetchFrom(ctx, f, had, path, m)
	if refusal, is := errors.AsType[*web.StatusError](err); err != nil && (!is || refusal.Code != http.StatusRequestedRangeNotSatisfiable) {
		return err
	}
	if err = f.Check(path); err == nil {
		return nil
	}
	if removal := os.Remove(path); had == 0 || removal != nil {
		return err
	}
	m.done = before
	return fetchTable(ctx, f, path, m)
}

func fetchFrom(ctx context.Context, f syzygy.File, offset int64, path string, m *meter) error {
	home := tablesHome + map[string]string{syzygy.Results: "wdl", syzygy.Distances: "dtz"}[filepath.Ext(f.Name)]
	header := http.Header{"Accept-Encoding": {"identity"}}
	if offset > 0 {
		header.Set("Range", fmt.Sprintf("bytes=%d-", offset))
	}
	resp, err := web.Client{}.Get(ctx, web.Mirrored(home)+"/"+f.Name, header)
	if err != nil {
		return err
	}
	defer func() { _ = resp.Body.Close() }()
	mode := os.O_APPEND
	if resp.StatusCode != http.StatusPartialContent {
		offset, mode = 0, os.O_TRUNC
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o644)
	if err != nil {
		return err
	}
	m.done += offset
	_, err = io.Copy(io.MultiWriter(file, m), io.LimitReader(resp.Body, f.Size+1-offset))
	return errors.Join(err, file.Sync(), file.Close())
}

// AboutTables says what some tables make exact, and names what is wrong with them.
func AboutTables(s syzygy.Set) string {
	small := s.Lacks(SmallTables())
	switch {
	case len(s.Faults) > 0:
		return fmt.Sprintf("Some endgame tables are not used, since %v.", s.Faults[0])
	case s.Count() == 0:
		return "Results come from searches, and are exact only with the endgame tables."
	case small != nil:
		return fmt.Sprintf("Some results come from searches, since the endgame table %s is missing.", small[0])
	case s.Lacks(CourseTables()) != nil:
		return "Results are exact up to four pieces. Rook endings need larger tables."
	}
	return "Results are exact up to four pieces, and in rook and pawn against rook."
}
