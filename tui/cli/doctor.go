package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"kibitz/engine/pgn"
	"kibitz/tui"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor"
	"kibitz/tutor/doctor"
)

func doctorCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{
		Use: "doctor", Short: "Report on the engine, the model, the data folder and the terminal", Args: cobra.NoArgs,
		Long: "Report on everything that kibitz depends on, and say how to cure each problem. It fails if there is one.",
	}
	asJSON := cmd.Flags().Bool("json", false, "write the report as JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		options := p.options
		options.Model = "" // a network that does not load is a finding like any other
		t, err := tutor.New(options)
		if err != nil {
			return err
		}
		defer t.Close()
		t.Doctor.ModelFile = p.options.Model
		findings := t.Doctor.Examine(cmd.Context())
		if err := cmd.Context().Err(); err != nil {
			return err
		}
		findings = append(findings, p.terminalFinding())
		well := !slices.ContainsFunc(findings, func(f doctor.Finding) bool { return f.Status == doctor.Problem })
		if *asJSON {
			err = p.printJSON(map[string]any{"version": versionText(), "ok": well, "checks": findings})
		} else {
			err = p.printFindings(findings)
		}
		if err == nil && !well {
			return errors.New("something needs attention: see the report")
		}
		return err
	}
	return cmd
}

func (p *program) printFindings(findings []doctor.Finding) error {
	t := theme.New("", true, colorprofile.Detect(p.out, os.Environ()), true)
	width := 0
	for _, f := range findings {
		width = max(width, len(f.Name))
	}
	for _, f := range findings {
		style := t.Good
		switch f.Status {
		case doctor.Note:
			style = t.Muted
		case doctor.Problem:
			style = t.Bad
		}
		status := t.Cell(style.Render(string(f.Status)), len(doctor.Problem))
		if err := p.print(fmt.Sprintf("%s  %-*s  %s", status, width, f.Name, pgn.Clean(f.Detail))); err != nil {
			return err
		}
	}
	return nil
}

var colorNames = map[colorprofile.Profile]string{
	colorprofile.TrueColor: "true colour", colorprofile.ANSI256: "256 colours", colorprofile.ANSI: "16 colours",
}

func (p *program) terminalFinding() doctor.Finding {
	f := doctor.Finding{Name: "terminal", Status: doctor.Note, Detail: "none here: the screens need one, the other commands do not"}
	out, isFile := p.out.(*os.File)
	if !isFile {
		return f
	}
	width, height, err := term.GetSize(out.Fd())
	if err != nil {
		return f
	}
	terminal, colors, characters := tui.Terminal(p.ascii), "no colour", "Unicode"
	if name, colored := colorNames[terminal.Profile]; colored {
		colors = name
	}
	if terminal.ASCII {
		characters = "ASCII only"
	}
	f.Detail = fmt.Sprintf("%dx%d, %s, %s (TERM=%s)", width, height, colors, characters, os.Getenv("TERM"))
	if width < screen.MinWidth || height < screen.MinHeight {
		f.Detail += fmt.Sprintf("; the screens need %dx%d", screen.MinWidth, screen.MinHeight)
	} else {
		f.Status = doctor.OK
	}
	return f
}
