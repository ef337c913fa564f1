package sandbox

import (
	"errors"
	"testing"
	"time"

	"tty8/console"
)

func startedIn(t *testing.T, pool *Pool, code string) *Runner {
	t.Helper()
	r := pool.New("o8")
	t.Cleanup(func() { r.Close() })
	if _, err := r.Start(setupOf(code)); err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAFullPoolRefusesUntilACartEnds(t *testing.T) {
	pool := NewPool(2*Footprint - 1)
	pool.monitor = time.NewTimer(time.Hour) // so that it goes by footprints alone
	first, second := startedIn(t, pool, ""), pool.New("o8")
	if _, err := second.Start(setupOf("")); !errors.Is(err, ErrFull) {
		t.Errorf("the second cart gets %v", err)
	}
	if _, err := first.Start(setupOf("")); err != nil {
		t.Errorf("starting over gets %v", err)
	}
	first.Close()
	if _, err := second.Start(setupOf("")); err != nil {
		t.Errorf("once there is room it gets %v", err)
	}
	second.Close()
	if processes, memory := pool.Load(); processes != 0 || memory != 0 {
		t.Errorf("%d processes and %d bytes remain", processes, memory)
	}
}

func TestTheLargestCartGivesWayWhenMemoryRunsShort(t *testing.T) {
	pool := NewPool(100 << 20)
	modest := startedIn(t, pool, "")
	greedy := startedIn(t, pool, "t = {} function _update() if #t < 30 then add(t, ('x'):rep(4e6) .. #t) end end")
	var err error
	for deadline := time.Now().Add(time.Minute); err == nil && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		_, err = greedy.Tick(console.Input{})
	}
	wantFault(t, err, "the server ran short of memory")
	if _, err := modest.Tick(console.Input{}); err != nil {
		t.Errorf("the modest cart gets %v", err)
	}
	startedIn(t, pool, "")
}

func TestOnlySustainedCPUUseMakesAHog(t *testing.T) {
	for name, test := range map[string]struct {
		share func(period int) time.Duration
		hog   bool
	}{
		"endless loop": {func(int) time.Duration { return monitorPeriod }, true},
		"half a core":  {func(int) time.Duration { return monitorPeriod / 2 }, true},
		"busy game":    {func(int) time.Duration { return monitorPeriod / 5 }, false},
		"level loads":  {func(period int) time.Duration { return monitorPeriod * time.Duration(max(1-period%30/3, 0)) }, false},
	} {
		var meter hogMeter
		var cpu time.Duration
		for period := range 100 {
			cpu += test.share(period)
			meter.becameHog(cpu, fairShare(1))
		}
		if meter.hog != test.hog {
			t.Errorf("%s: hog is %t", name, meter.hog)
		}
	}
}

func TestAStartingProcessHoldsMemoryButNotTheLock(t *testing.T) {
	pool, errSpawn := NewPool(Footprint), errors.New("no process")
	_, err := pool.admit(func() (*child, error) {
		if !pool.mu.TryLock() {
			t.Fatal("the pool is locked while a process starts")
		}
		pool.mu.Unlock()
		if _, err := pool.New("o8").Start(setupOf("")); !errors.Is(err, ErrFull) {
			t.Errorf("a second cart gets %v", err)
		}
		return nil, errSpawn
	})
	if _, memory := pool.Load(); err != errSpawn || memory != 0 {
		t.Errorf("a failed start gives %v and holds %d bytes", err, memory)
	}
}
