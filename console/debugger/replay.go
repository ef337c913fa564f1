package debugger

import (
	"context"
	"fmt"

	"tty8/console"
)

// rewind brings the cart back to the shown frame, and reports whether it is now there.
// If not, the live instance is as it was.
func (r *run) rewind() bool {
	ctx, cancel := context.WithCancel(r.ctx)
	defer cancel()
	var (
		rewound  bool
		target   int
		recorded tickRecord
		picture  console.Frame
	)
	r.locked(func() {
		rewound, target = r.rewound, r.shown()
		if rewound {
			r.cancelReplay, r.status.Replayed, recorded = cancel, 0, *r.history.at(target)
			r.history.frames.CopyFrame(&picture, target)
		}
	})
	if !rewound {
		return true
	}
	r.d.config.Changed()

	replayed := newInstance(ctx, r.d.config.NewRunner(), r.setup)
	out := r.replay(ctx, replayed, target)
	cancelled := !replayed.release() || ctx.Err() != nil
	if diverged := replayed.failure != nil && !recorded.failed; cancelled || diverged {
		replayed.close()
		r.publish(func() {
			r.cancelReplay, r.paused, r.jobs = nil, true, nil
			if !cancelled {
				r.d.log.add(Error, "the replay failed: "+replayed.failure.Error())
			}
		})
		return false
	}
	replayed.release = context.AfterFunc(r.ctx, replayed.runner.Interrupt)
	r.switchTo(replayed, picture.LooksLike(&out.Frame))
	return true
}

// replay repeats the live instance up to a frame. It discards the sound, log and progress.
func (r *run) replay(ctx context.Context, replayed *instance, target int) *console.Output {
	out := &console.Output{}
	percent := 0
	for e := range r.live.journal.events() {
		if ctx.Err() != nil || e.Kind == tickEvent && replayed.ticks == target {
			break
		}
		out, _ = replayed.apply(e)
		if now := 100 * replayed.ticks / max(target, 1); now != percent {
			percent = now
			r.publish(func() { r.status.Replayed = now })
		}
	}
	return out
}

// switchTo makes a replay the live instance. It forgets what the game did afterwards, but not what was edited.
func (r *run) switchTo(replayed *instance, samePicture bool) {
	revision := r.live.revision
	r.live.close()
	r.live = replayed
	r.publish(func() {
		r.laterInputs = append(r.history.truncate(replayed.ticks), r.laterInputs...)
		r.cancelReplay, r.rewound = nil, false
		r.copyState()
		r.d.log.add(Divider, fmt.Sprint("back at frame ", replayed.ticks))
		if !samePicture { // possible only if a time or memory limit was reached at another point
			r.d.log.add(Error, "the replay gave a different picture, so the cart's state may differ too")
		}
	})
	if replayed.failure != nil {
		r.failed(replayed.failure)
	}
	r.restartProfile()
	r.edit()
	if !revision.Equal(replayed.revision) {
		r.reload(revision)
	}
	r.proceed(console.NoStep) // as the journal may have asked for a step into the next tick
	r.debug(0)
}
