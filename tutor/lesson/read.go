package lesson

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/assets"
	"kibitz/engine/rules"
)

var library = sync.OnceValue(func() []*Lesson {
	lessons, err := read(assets.Lessons)
	if err != nil {
		panic("the embedded lessons are damaged: " + err.Error())
	}
	return lessons
})

// entry is a lesson as its file has it.
type entry struct {
	Key, Title, Text string
	Cues             string
	Causes           []cause.Key
	Motifs           []motif.Kind
	Openings         []string
	Drill            Drill // by default, the first of the motifs and of the causes
	Example          struct {
		FEN   string // by default, the starting position
		After string // the moves from there to the example
		Line  string
		Claim Claim
		Note  string
	}
}

// read returns the lessons of every topic's file, in the order of the files' names.
func read(files fs.FS) ([]*Lesson, error) {
	names, err := fs.Glob(files, "lessons/*.yaml")
	if err != nil {
		return nil, err
	}
	var lessons []*Lesson
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		var file struct {
			Topic   string
			Lessons []entry
		}
		decoder := yaml.NewDecoder(bytes.NewReader(text))
		decoder.KnownFields(true)
		if err := decoder.Decode(&file); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for _, e := range file.Lessons {
			example, err := e.example()
			if err != nil {
				return nil, fmt.Errorf("%s: the example of %s: %w", name, e.Key, err)
			}
			lessons = append(lessons, &Lesson{
				Key: e.Key, Topic: file.Topic, Title: e.Title,
				Text:    strings.ReplaceAll(strings.TrimSpace(e.Text), "\n", "\n\n"),
				Example: example,
				Drill:   cmp.Or(e.Drill, Drill{Motif: cmp.Or(e.Motifs...), Cause: cmp.Or(e.Causes...)}),
				Causes:  e.Causes, Motifs: e.Motifs, Openings: e.Openings,
				cues: e.Cues,
			})
		}
	}
	return lessons, nil
}

func (e entry) example() (Example, error) {
	origin, err := rules.ParseFEN(cmp.Or(e.Example.FEN, rules.StartFEN))
	if err != nil {
		return Example{}, err
	}
	start, err := origin.PlayText(e.Example.After)
	if err != nil {
		return Example{}, err
	}
	end, err := start.PlayText(e.Example.Line)
	if err != nil {
		return Example{}, err
	}
	_, moves := end.Played()
	return Example{start, moves[start.Ply()-origin.Ply():], e.Example.Claim, e.Example.Note}, nil
}
