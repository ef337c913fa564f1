package export

import (
	"cmp"
	"context"
	"io/fs"

	"tty8/carts"
	"tty8/console"
	"tty8/console/identity"
	"tty8/console/media"
	"tty8/console/replay"
)

// DefaultTicks is the length of a recording when nothing else says: ten seconds.
const DefaultTicks = 10 * console.TickRate

// A Job is one export. Only Cart, Machine and Name are needed.
type Job struct {
	Cart    *carts.Cart // never changed
	Machine *console.Machine
	Name    string // of the file to be made

	Ticks  int            // to run; 0 leaves it to the script or the format
	Script *replay.Script // the input
	Seed   int64
	Saves  map[string]console.Save // all of the player's progress, to start from; what the cart saves goes nowhere
	Scale  int                     // output pixels for each of the machine's; 0 leaves it to the format

	Lossy     bool                  // drop what the format has no place for, rather than give a *[format.LossError]
	WebSource fs.FS                 // the module's files that a page's player is built from
	Terminal  media.Terminal        // draws an asciicast
	MaxBytes  int                   // of a GIF or an asciicast; 0 for the usual limit
	NoBuild   bool                  // no compiler may be started, as on a server
	NewRunner func() console.Runner // by default the cart runs in this process
	Progress  func(done, total int) // called on the export's goroutine
	Note      func(text string)     // likewise, with a message for the user
}

// Length returns the ticks to run: those asked for, or a recording's, or else usual.
func (j *Job) Length(usual int) int {
	if j.Script != nil && j.Script.IsRecording {
		usual = j.Script.Ticks
	}
	return cmp.Or(j.Ticks, usual)
}

// note calls Note, if it is set.
func (j *Job) note(text string) {
	if j.Note != nil {
		j.Note(text)
	}
}

// Play starts the cart and calls consume with the output of each of so many ticks, or fewer if the cart ends.
func (j *Job) Play(ctx context.Context, ticks int, consume func(*console.Output) error) error {
	var runner console.Runner = console.New(j.Machine)
	if j.NewRunner != nil {
		runner = j.NewRunner()
	}
	defer runner.Close()
	defer context.AfterFunc(ctx, runner.Interrupt)()
	replay := replay.NewReplay(runner, cmp.Or(j.Script, &replay.Script{}))
	out, err := replay.Start(console.Setup{Cart: j.Cart, Seed: j.Seed, Saves: identity.Resolve(j.Cart, j.Saves, nil).Saves})
	for tick := 0; tick < ticks && err == nil && ctx.Err() == nil && (tick == 0 || !out.Ended); tick++ {
		if out, err = replay.Tick(console.Input{}); err == nil {
			err = consume(out)
		}
		if j.Progress != nil {
			j.Progress(tick+1, ticks)
		}
	}
	return cmp.Or(context.Cause(ctx), err)
}
