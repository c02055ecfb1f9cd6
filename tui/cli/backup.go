package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"kibitz/engine/pgn"
	"kibitz/tutor"
)

// stampLayout puts a time in a file's name, so that names sort by age.
const stampLayout = "2006-01-02-150405"

func backupCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use: "backup [FILE]", Short: "Copy your games, reviews, drills and settings to one file", Args: cobra.MaximumNArgs(1),
		Long: "Copy your games, reviews, drills and settings to a new file, and check it. Another kibitz may be running.\n" +
			"Given a folder, or nothing for the current one, it names the file by the time. It never overwrites a file.",
		RunE: func(_ *cobra.Command, args []string) error {
			t, err := tutor.New(p.options)
			if err != nil {
				return err
			}
			file := strings.Join(args, "")
			if info, err := os.Stat(file); file == "" || err == nil && info.IsDir() {
				file = filepath.Join(file, "kibitz-"+t.Now().Format(stampLayout)+".db")
			}
			if err := t.Backup(file); errors.Is(err, fs.ErrExist) {
				return fmt.Errorf("%s exists already: name another file, or remove that one", file)
			} else if err != nil {
				return fmt.Errorf("no backup was made: %w", err)
			}
			return p.print("Backed up to " + pgn.Clean(file))
		},
	}
}

func restoreCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use: "restore FILE", Short: "Go back to a backup, keeping the present database beside it", Args: cobra.ExactArgs(1),
		Long: "Check a backup, then make it the database. The present one, even if damaged, is kept in the data folder,\n" +
			"and can be restored in its turn. Close any other kibitz first.",
		RunE: func(cmd *cobra.Command, args []string) error {
			t, err := tutor.New(p.options) // the database may be damaged
			if err != nil {
				return err
			}
			kept, err := t.Restore(cmd.Context(), args[0], "before-"+t.Now().Format(stampLayout))
			if err != nil {
				return fmt.Errorf("nothing was restored: %w", err)
			}
			if err := p.print("Restored " + pgn.Clean(args[0])); err != nil || kept == "" {
				return err
			}
			return p.print("The database that it replaced is kept as " + pgn.Clean(kept))
		},
	}
}
