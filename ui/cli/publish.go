package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/publish"
)

type publishOptions struct {
	hall.Publishing
	watch bool
}

func publishCommand() *cobra.Command {
	o := &publishOptions{}
	const usage = "publish FILE FOLDER [--short-names] [--watch]"
	cmd := command(usage, "Write the event as a web site", func(cmd *cobra.Command, args []string) error {
		o.To = args[1]
		err := o.run(cmd, args[0])
		if untrusted, ok := errors.AsType[*publish.UntrustedError](err); ok {
			return fmt.Errorf("%w, and if so add --trust %s", err, untrusted.Fingerprint)
		}
		return err
	})
	cmd.Long = cmd.Short + ". FOLDER may be on a server, as sftp://USER@HOST/FOLDER or ftps://USER@HOST/FOLDER.\n" +
		"The password comes from WALLCHART_PASSWORD, or else from the system's keychain."
	cmd.Flags().BoolVar(&o.ShortNames, "short-names", false,
		"show each player as a given name and an initial (default: the tournament's setting)")
	cmd.Flags().BoolVar(&o.watch, "watch", false, "publish again after each change, until Ctrl+C")
	cmd.Flags().StringVar(&o.Trusted, "trust", "", "the `FINGERPRINT` of the server's key or certificate")
	cmd.Flags().StringVar(&o.KeyFile, "key", "", "a private key `FILE` to sign in to SFTP with")
	return cmd
}

func (o *publishOptions) run(cmd *cobra.Command, path string) error {
	t, err := read(cmd, path)
	if err != nil {
		return err
	}
	h, err := readHall(path)
	if err != nil {
		return err
	}
	if !cmd.Flags().Changed("short-names") {
		o.ShortNames = director.PublishingOf(t, h).ShortNames
	}
	if saved := h.Publishing; saved.To == o.To {
		o.Trusted, o.KeyFile = cmp.Or(o.Trusted, saved.Trusted), cmp.Or(o.KeyFile, saved.KeyFile)
	}
	target := publish.Target{Publishing: o.Publishing, Password: os.Getenv("WALLCHART_PASSWORD")}
	if err := target.Check(); err != nil {
		return err
	}
	if o.watch {
		return withFile(cmd, path, func(f *store.File) error { return keepPublishing(cmd, f, target) })
	}
	done, err := publish.Once(cmd.Context(), target, publish.Content{Path: path, Event: t, Notice: h.Notice, ShortNames: o.ShortNames}.Site())
	if err == nil {
		say(cmd, "Published to %s: %s written, %d removed.", o.To, words.Count(done.Written, "file"), done.Removed)
	}
	return err
}

func keepPublishing(cmd *cobra.Command, f *store.File, target publish.Target) error {
	publisher := publish.Follow(f, target, func(status publish.Status) {
		switch {
		case status.Working || status.Stopped:
		case status.Problem != nil:
			warn(cmd, status.Problem.Error()+"; trying again")
		default:
			say(cmd, "Published to %s at %s.", target.To, status.Succeeded.Format("15:04:05"))
		}
	})
	defer publisher.Stop()
	return untilInterrupted(cmd, func() {}, func() error {
		if status := publisher.Status(); status.Stopped {
			return status.Problem
		}
		return nil
	})
}
