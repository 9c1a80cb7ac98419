package cli

import (
	"github.com/spf13/cobra"

	"wallchart/model/store"
)

func undoCommand() *cobra.Command {
	return command("undo FILE", "Take back the last change", func(cmd *cobra.Command, args []string) error {
		return withFile(cmd, args[0], func(f *store.File) error {
			label, err := f.Undo()
			if err == nil {
				say(cmd, "Undone: %s", label)
			}
			return err
		})
	})
}
