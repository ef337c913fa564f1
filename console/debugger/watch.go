package debugger

import (
	"slices"
	"strings"
	"time"

	"tty8/console"
)

// slowWatch is the longest that a watch may take, since the game waits for it.
const slowWatch = time.Second

// A Watch is an expression that is evaluated several times a second, and whenever the cart stops.
type Watch struct {
	Code   string
	Value  string // empty until the cart has been asked
	Failed bool   // Value is an error's message
	slow   bool   // it is not evaluated for the rest of the run
}

// Watches returns the watches, the oldest first.
func (d *Debugger) Watches() []Watch {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.watches)
}

// ToggleWatch adds a watch, or removes it if there is one of the same code.
func (d *Debugger) ToggleWatch(code string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if i := d.watchIndex(code); i >= 0 {
		d.watches = slices.Delete(d.watches, i, i+1)
		return
	}
	d.watches = append(d.watches, Watch{Code: code})
	d.updateRunLocked(func(r *run) { r.jobs = append(r.jobs, r.refresh) })
}

func (d *Debugger) watchIndex(code string) int {
	return slices.IndexFunc(d.watches, func(w Watch) bool { return w.Code == code })
}

// refresh evaluates the watches and reads the meter and the profile.
func (r *run) refresh() {
	watches := r.d.Watches()
	for i, w := range watches {
		if !w.slow && (r.live.started || r.live.stack != nil) {
			watches[i] = r.evaluate(w.Code)
		}
	}
	usage := r.meter.read(r.live.runner.Usage())
	r.readProfile()
	r.publish(func() {
		r.status.Usage = usage
		for _, w := range watches {
			if i := r.d.watchIndex(w.Code); i >= 0 {
				r.d.watches[i] = w
			}
		}
	})
}

func (r *run) evaluate(code string) Watch {
	began := time.Now()
	values, err := r.request(event{Kind: watchEvent, Code: code})
	w := Watch{Code: code, Value: strings.Join(values, ", ")}
	if time.Since(began) > slowWatch {
		w.Value, w.Failed, w.slow = "too slow to watch", true, true
	} else if err != nil {
		w.Value, w.Failed = messageOf(err, r.setup.Cart.Name), true
	}
	w.Value = strings.Clone(console.Shorten(w.Value, maxEntryBytes))
	return w
}
