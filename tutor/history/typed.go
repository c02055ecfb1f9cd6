package history

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"kibitz/engine/pgn"
	"kibitz/engine/uci"
	"kibitz/tutor/source"
)

// IsPGN reports whether some text holds a game, readable or not.
func IsPGN(text string) bool {
	_, err := pgn.Parse(text)
	return !errors.Is(err, pgn.ErrNoGames)
}

// Bring imports what was typed or pasted where there is no shell: PGN, a site and a username, a profile's
// address, or the names of files.
func (im *Importer) Bring(ctx context.Context, text string, o Options) (Report, error) {
	if IsPGN(text) {
		return im.Import(ctx, []pgn.File{pgn.Stream("the pasted text", strings.NewReader(text))}, o)
	}
	text = strings.TrimSpace(text)
	files, err := pgn.Files(Expanded(text))
	if err == nil {
		return im.Import(ctx, files, o)
	}
	if account, isOne := AccountIn(text); isOne {
		return im.Fetch(ctx, account, o)
	}
	names, _ := uci.SplitCommand(text) // as a terminal writes files that are dropped on it
	if files, notThose := pgn.Files(names...); notThose == nil && len(files) > 0 {
		return im.Import(ctx, files, o)
	}
	return Report{}, fmt.Errorf("that is no PGN, and no account such as \"lichess NAME\": %.200w", err)
}

// AccountIn reads a site and a username, or a profile's address, and reports whether the text is one.
func AccountIn(text string) (source.Account, bool) {
	site, name, _ := strings.Cut(text, " ")
	for host, key := range map[string]pgn.Site{"lichess.org/": pgn.Lichess, "chess.com/": pgn.ChessCom} {
		if strings.Contains(text, host) {
			site, name = string(key), text
		}
	}
	account, err := source.ParseAccount(site, name)
	return account, err == nil
}

// Expanded replaces a leading ~ as a shell would.
func Expanded(name string) string {
	rest, inHome := strings.CutPrefix(name, "~/")
	if home, err := os.UserHomeDir(); inHome && err == nil {
		return filepath.Join(home, rest)
	}
	return name
}
