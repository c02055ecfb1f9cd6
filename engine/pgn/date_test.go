package pgn

import (
	"testing"
	"time"
)

func TestDatesAreReadAsPeopleSpellThemUnlessThatIsAmbiguous(t *testing.T) {
	for want, spellings := range map[string][]string{
		"2021-11-03": {"2021.11.03", "2021-11-3", "2021/11/03", "2021-11-03T10:00:00Z", "20211103", "03.11.2021", "3.11.2021", "3 Nov 2021", "3rd November 2021", "November 3, 2021", "3-nov-2021"},
		"2021-11-13": {"13/11/2021", "11/13/2021", "13-11-2021"},
		"2021-11-11": {"11/11/2021"},
		"2021-11-01": {"2021.11.??", "November 2021"},
		"2021-01-01": {"2021.??.??", "2021"},
		"0001-01-01": {"????.??.??", "", "03/11/2021", "03.11.21", "31.02.2021", "last Tuesday", "0000.00.00"},
	} {
		for _, text := range spellings {
			if got, _ := ParseDate(text); got.Format(time.DateOnly) != want {
				t.Errorf("%q is read as %v, want %s", text, got, want)
			}
		}
	}
}
