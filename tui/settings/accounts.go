package settings

import (
	"strings"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/source"
)

var accountSection = section{"Accounts", []row{
	account(pgn.Lichess),
	account(pgn.ChessCom),
	toggle("Sync at launch", "Fetch and review new games from your accounts whenever kibitz opens. Otherwise `kibitz sync` does, or y in Games.",
		func(s *store.Settings) *bool { return &s.SyncAtLaunch }),
}}

func account(site pgn.Site) row {
	about := "Your username there. Its latest games are fetched when you are back on Home. Emptied, it syncs no more, and its games stay."
	return text(source.Title(site), about, func(s store.Settings) string { return *s.Account(site) }, func(name string) (edit, error) {
		a, err := source.ParseAccount(string(site), name)
		if strings.TrimSpace(name) == "" {
			err = nil
		}
		return func(s *store.Settings) { *s.Account(site) = a.Name }, err
	})
}
