package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"tty8/carts/format"
	"tty8/console"
	"tty8/console/export"
	"tty8/tui/editor/pane"
	"tty8/tui/video/cells"
	"tty8/tui/widget"
)

// Exports is what an editor's exports may use.
type Exports struct {
	WebSource  fs.FS // these three are as in [export.Job]
	NoBuild    bool
	MaxBytes   int
	MaxSeconds int // of a recording; 0 for an hour

	// Admit, if set, is asked before each export, and may refuse.
	Admit func() (release func(), err error)
}

// An exportRequest holds the answers given so far to the questions about an export.
type exportRequest struct {
	output  export.Format
	path    string
	ticks   int
	replace bool
	lossy   bool
}

func (e *Editor) exportActions() (actions []pane.Action) {
	for _, output := range export.Formats(e.cart.doc.Machine()) {
		actions = append(actions, action(fmt.Sprintf("Export: %s (%s)…", output.Title, output.Ending), func() { e.askExportPath(output) }))
	}
	return actions
}

func (e *Editor) askExportPath(output export.Format) {
	stem, _, _ := format.CutEnding(cmp.Or(e.cart.file.Path(), e.cart.name()))
	if e.isSource(stem + output.Ending) {
		stem += "-copy"
	}
	e.Ask(pane.PathQuestion("Export to", stem+output.Ending, output.Ending, func(path string) error {
		named, err := export.For(path, e.cart.doc.Machine())
		switch o := (exportRequest{output: named, path: path}); {
		case err != nil:
			return err
		case e.isSource(path):
			return errors.New("an export never replaces its own source: choose another name")
		case e.exists(path):
			o.replace = true
			e.confirmReplace(path, func() { e.askExportPath(output) }, func() { e.askExportLength(o) })
		default:
			e.askExportLength(o)
		}
		return nil
	}))
}

// isSource reports whether a path is the cart or a file that it reads. It ignores letter case, as some
// file systems do.
func (e *Editor) isSource(path string) bool {
	files, own := e.config.Workspace.Files, e.cart.file.Path()
	onDisk := filepath.Join(files.Near(path).Path, filepath.Base(path))
	return own != "" && strings.EqualFold(files.Abs(path), files.Abs(own)) || console.Reads(e.cart.machine, e.cart.doc.Cart(), onDisk)
}

func (e *Editor) exists(path string) bool {
	_, err := e.config.Workspace.Files.Read(path)
	return !errors.Is(err, fs.ErrNotExist)
}

func (e *Editor) askExportLength(o exportRequest) {
	if !o.output.Timed {
		e.export(o)
		return
	}
	most := cmp.Or(e.config.Exports.MaxSeconds, 60*60)
	usual := min(export.DefaultTicks/console.TickRate, most)
	e.Ask(pane.NumberQuestion("Seconds to record", usual, 1, most, func(seconds int) {
		o.ticks = seconds * console.TickRate
		e.export(o)
	}))
}

// export encodes the cart, with any unsaved changes, in the background. Closing its overlay cancels it.
func (e *Editor) export(o exportRequest) {
	s, c := e.cart, e.config
	ctx, cancel := context.WithCancel(s.ctx)
	status := &exportProgress{path: o.path, stop: func() {
		cancel()
		e.Say("The export was cancelled")
	}}
	machine := s.doc.Machine()
	job := &export.Job{
		Cart: s.doc.Cart(), Machine: machine, Name: o.path, Ticks: o.ticks, Lossy: o.lossy, Seed: c.Seed(),
		WebSource: c.Exports.WebSource, NoBuild: c.Exports.NoBuild, MaxBytes: c.Exports.MaxBytes,
		Terminal:  new(cells.FrameEncoder),
		NewRunner: func() console.Runner { return c.NewRunner(machine) },
		Note:      func(text string) { s.Post(func() { status.notes = append(status.notes, text) }) },
		Progress: func(done, total int) {
			if percent := int32(100 * done / max(total, 1)); status.percent.Swap(percent) != percent {
				s.Redraw()
			}
		},
	}
	e.showOverlay(status)
	s.Go(func(context.Context) {
		defer cancel()
		data, err := c.encode(ctx, o.output, job)
		s.Post(func() {
			if e.overlay == overlay(status) {
				e.overlay = nil
				e.finishExport(o, data, status.notes, err)
			}
		})
	})
}

func (c Config) encode(ctx context.Context, output export.Format, job *export.Job) (data []byte, err error) {
	if c.Exports.Admit != nil {
		release, err := c.Exports.Admit()
		if err != nil {
			return nil, err
		}
		defer release()
	}
	job.Saves, err = c.Progress.Load()
	if err != nil {
		return nil, err
	}
	return output.Encode(ctx, job)
}

func (e *Editor) finishExport(o exportRequest, data []byte, notes []string, err error) {
	if loss, ok := errors.AsType[*format.LossError](err); ok {
		o.lossy = true
		e.confirm("Leave something out?", loss.Error()+".", answer("Cancel", 'c', nil), answer("Export without it", 'e', func() { e.export(o) }))
		return
	}
	if err == nil && !o.replace && e.exists(o.path) {
		err = fmt.Errorf("another program has just made %s", o.path)
	}
	if err == nil {
		err = e.config.Workspace.Files.Write(o.path, data)
	}
	if err != nil {
		e.Warn(fmt.Errorf("not exported: %w", err))
		return
	}
	e.Say(strings.Join(append([]string{fmt.Sprintf("Exported %s (%s)", o.path, widget.ByteSize(len(data)))}, notes...), ". "))
}
