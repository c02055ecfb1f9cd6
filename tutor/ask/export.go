package ask

import (
	"encoding/json"
	"io"
	"slices"

	"kibitz/store"
)

// Export writes every accepted generation as a line of JSON in the chat format that fine-tuning tools read,
// the oldest first, and returns how many there were.
func (c *Coach) Export(w io.Writer) (int, error) {
	type message struct {
		Role    string `json:"role"`
		Content string `json:"content"`
	}
	all, err := store.Generations.LoadAll(c.DB)
	if err != nil {
		return 0, err
	}
	all = slices.DeleteFunc(all, func(g store.Generation) bool { return g.Text == "" })
	slices.SortStableFunc(all, func(a, b store.Generation) int { return a.Time.Compare(b.Time) })
	for i, g := range all {
		pair := map[string][]message{"messages": {{"system", g.System}, {"user", g.User}, {"assistant", g.Text}}}
		if err := json.NewEncoder(w).Encode(pair); err != nil {
			return i, err
		}
	}
	return len(all), nil
}
