package debugger

import (
	"context"
	"fmt"

	"tty8/console"
)

// rewind brings the cart back to the frame on show, and reports whether it is now there.
// If not, the live take is as it was.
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
		if rewound, target = r.rewound, r.shown(); rewound {
			r.cancelReplay, r.status.Replayed, recorded = cancel, 0, *r.history.at(target)
			r.history.frames.CopyFrame(&picture, target)
		}
	})
	if !rewound {
		return true
	}
	r.d.config.Changed()

	retake := newTake(ctx, r.d.config.NewRunner())
	out := r.replay(ctx, retake, target)
	cancelled := !retake.release() || ctx.Err() != nil
	if strayed := retake.failure != nil && !recorded.failed; cancelled || strayed {
		retake.close()
		r.publish(func() {
			r.cancelReplay, r.paused, r.jobs = nil, true, nil
			if !cancelled {
				r.d.log.add(Error, "the replay failed: "+retake.failure.Error())
			}
		})
		return false
	}
	retake.release = context.AfterFunc(r.ctx, retake.runner.Interrupt)
	r.adopt(retake, picture.LooksLike(&out.Frame))
	return true
}

// replay repeats the live take up to a frame. Its sound, log and progress all go nowhere.
func (r *run) replay(ctx context.Context, retake *take, target int) *console.Output {
	out, _ := retake.start(r.setup)
	percent := 0
	for e := range r.live.journal.events() {
		if ctx.Err() != nil || e.Kind == tickEvent && retake.ticks == target {
			break
		}
		out, _ = retake.apply(e)
		if now := 100 * retake.ticks / max(target, 1); now != percent {
			percent = now
			r.publish(func() { r.status.Replayed = now })
		}
	}
	return out
}

// adopt makes a replay the live take. It forgets what the game did afterwards, but not what was edited.
func (r *run) adopt(retake *take, faithful bool) {
	code := r.live.code
	r.live.close()
	r.live = retake
	r.publish(func() {
		r.ahead = append(r.history.truncate(retake.ticks), r.ahead...)
		r.cancelReplay, r.rewound, r.status.Failure, r.ended = nil, false, retake.failure, retake.ended
		r.d.log.add(Divider, fmt.Sprint("back at frame ", retake.ticks))
		if !faithful { // only a limit on time or memory strikes at different points
			r.d.log.add(Error, "the replay gave a different picture, so the cart's state may differ too")
		}
	})
	if retake.failure != nil {
		r.failed(retake.failure)
	}
	r.edit()
	if code != retake.code {
		r.reload(code)
	}
}
