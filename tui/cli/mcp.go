package cli

import (
	"context"

	"github.com/spf13/cobra"

	"kibitz/tutor"
	"kibitz/tutor/mcp"
)

func mcpCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use: "mcp", Short: "Serve the coach's queries to an assistant, by the Model Context Protocol", Args: cobra.NoArgs,
		Long:    "Serve the coach's queries on standard input and output, so that an assistant can read your games and ask the engine. It changes nothing.",
		Example: "  claude mcp add kibitz -- kibitz mcp",
		RunE: p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
			return mcp.Serve(ctx, t.Coach.Catalogue, versionText(), p.in, p.out)
		}),
	}
}
