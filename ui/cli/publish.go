package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"wallchart/model/exchange/clubfolder"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/reports/site"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/audience"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/publish"
)

type publishOptions struct {
	publish.Target
	shortNames, watch bool
}

func publishCommand() *cobra.Command {
	o := &publishOptions{}
	const usage = "publish FILE FOLDER [--short-names] [--watch]"
	cmd := command(usage, "Write an event, or a club's whole folder, as a web site", func(cmd *cobra.Command, args []string) error {
		o.To, o.Password = args[1], os.Getenv("WALLCHART_PASSWORD")
		return o.withAdvice(o.run(cmd, args[0]))
	})
	cmd.Long = cmd.Short + ". FOLDER may be on a server, as sftp://USER@HOST/FOLDER or ftps://USER@HOST/FOLDER.\n" +
		"The password comes from WALLCHART_PASSWORD, or else from the system's keychain."
	cmd.Flags().BoolVar(&o.shortNames, "short-names", false, "publish short names, or with =false whole ones, and save that as the setting public-names")
	cmd.Flags().BoolVar(&o.ShowMore, "show-more", false, "go on even if the pages would show what they withheld last time")
	cmd.Flags().BoolVar(&o.watch, "watch", false, "publish again after each change, until Ctrl+C")
	cmd.Flags().StringVar(&o.Trusted, "trust", "", "the `FINGERPRINT` of the server's key or certificate")
	cmd.Flags().StringVar(&o.KeyFile, "key", "", "a private key `FILE` to sign in to SFTP with")
	return cmd
}

// withAdvice adds to a refusal how to get past it.
func (o *publishOptions) withAdvice(err error) error {
	if untrusted, ok := errors.AsType[*publish.UntrustedError](err); ok {
		return fmt.Errorf("%w, and if so add --trust %s", err, untrusted.Fingerprint)
	}
	if other, ok := errors.AsType[*publish.OtherEventError](err); ok {
		return fmt.Errorf("%w: give this one a folder of its own, such as %s", err, o.Within(other.Inner).To)
	}
	if _, ok := errors.AsType[*publish.ShowsMoreError](err); ok {
		return fmt.Errorf("%w: change the tournament back, or if you mean it add --show-more", err)
	}
	return err
}

func (o *publishOptions) run(cmd *cobra.Command, path string) error {
	if err := o.Check(); err != nil {
		return err
	}
	if clubfolder.IsClub(path) {
		return o.publishClub(cmd, clubfolder.New(path))
	}
	t, err := read(cmd, path)
	if err != nil {
		return err
	}
	names := setup.Values{}
	if cmd.Flags().Changed("short-names") && o.shortNames != t.HasShortNames() {
		names["public-names"] = map[bool]string{true: "short", false: "full"}[o.shortNames]
	}
	saveNames := func(f *store.File) error { return setup.Set(names).Save(cmd.Context(), f, store.Desk) }
	h, err := readHall(path)
	if err != nil {
		return err
	}
	if saved := h.Publishing; saved.To == o.To {
		o.Trusted, o.KeyFile = cmp.Or(o.Trusted, saved.Trusted), cmp.Or(o.KeyFile, saved.KeyFile)
	}
	if director.HoldsWinners(t) {
		warn(cmd, director.HeldWarning)
	}
	if o.watch {
		return withFile(cmd, path, func(f *store.File) error {
			if len(names) > 0 {
				if err := saveNames(f); err != nil {
					return err
				}
			}
			return keepPublishing(cmd, f, o.Target)
		})
	}
	if err := setup.Set(names).Apply(t); err != nil {
		return err
	}
	if err := o.send(cmd, site.New(audience.ViewOf(path, t, h.Notice), site.Folder)); err != nil {
		return err
	}
	if len(names) > 0 && !isForeign(path) {
		if err := withFile(cmd, path, saveNames); err != nil {
			warn(cmd, "the choice of names was not saved, so give it again next time: "+err.Error())
		}
	}
	return nil
}

func (o *publishOptions) publishClub(cmd *cobra.Command, folder *clubfolder.Folder) error {
	if o.watch || cmd.Flags().Changed("short-names") {
		return errors.New("--watch and --short-names are for one event: a club's site follows the settings of its latest evening")
	}
	c, err := readClub(cmd, folder)
	if err != nil {
		return err
	}
	pages, err := audience.ClubSite(c, folder)
	if err != nil {
		return err
	}
	warn(cmd, audience.LeftOffSite(c)...)
	if o.Remote() {
		if saved := folder.Publishing(c); saved.To == o.To {
			o.Trusted, o.KeyFile = cmp.Or(o.Trusted, saved.Trusted), cmp.Or(o.KeyFile, saved.KeyFile)
		}
	}
	return o.send(cmd, pages)
}

func (o *publishOptions) send(cmd *cobra.Command, pages *site.Site) error {
	done, err := publish.Once(cmd.Context(), o.Target, pages)
	if err == nil {
		say(cmd, "Published to %s: %s written, %d removed.", o.To, words.Count(done.Written, "file"), done.Removed)
	}
	return err
}

func keepPublishing(cmd *cobra.Command, f *store.File, target publish.Target) error {
	publisher := publish.Follow(audience.NewFeed(f, false), target, func(status publish.Status) {
		switch {
		case status.Working || status.Stopped:
		case status.Problem != nil:
			warn(cmd, status.Problem.Error()+"; trying again")
		default:
			say(cmd, "Published to %s at %s.", target.To, status.Succeeded.Format("15:04:05"))
		}
	})
	err := untilInterrupted(cmd, func() {}, func() error {
		if status := publisher.Status(); status.Stopped {
			return status.Problem
		}
		return nil
	})
	_, _ = f.Refresh() // if it fails, the pages show the file as last read
	return cmp.Or(err, publisher.Finish(context.WithoutCancel(cmd.Context())))
}
