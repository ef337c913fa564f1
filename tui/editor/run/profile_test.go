package run

import (
	"strings"
	"testing"
	"time"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines"
	"tty8/console/replay"
)

func TestTheMeterShowsTheOriginalConsolesLoad(t *testing.T) {
	const code = "function _update60() while stat(1) < 3.3 do end end"
	editCart(t, &carts.Cart{Name: "cart.p8", Machine: "pico8", Code: code}, func(r *rig) {
		r.game.run()
		pass(time.Second)
		r.shows("CPU 330%")
	})
}

func TestARecordingRepeatsTheRunUpToItsError(t *testing.T) {
	const code = "n = 0\nfunction _update()\n  if btn(1) then n += rnd(1) end\n  if n > 5 then error(n) end\nend"
	edit(t, code, func(r *rig) {
		r.game.run()
		for r.game.debugger.Status().Failure == nil {
			r.Press("Right")
			pass(time.Second / 20)
		}
		failure := r.game.debugger.Status().Failure
		r.evaluates("1 + 1", "2") // which comes too late to matter
		r.game.saveRecording()
		r.shows()
		r.Answer("bug")
		r.shows("Saved bug.txt: tty8 run cart.lua --input bug.txt")

		data, _ := r.Env.Files.Read("bug.txt")
		script, err := replay.ReadScript("bug.txt", data)
		if err != nil {
			t.Fatal(err)
		}
		runner := replay.NewReplay(console.New(machines.Native()), script)
		defer runner.Close()
		_, err = runner.Start(console.Setup{Cart: r.Env.Doc.Cart(), Seed: script.Seed})
		ticks := 0
		for ; ticks < script.Ticks && err == nil; ticks++ {
			_, err = runner.Tick(console.Input{})
		}
		if err == nil || err.Error() != failure.Error() || ticks != script.Ticks {
			t.Errorf("after %d of %d ticks the replay gives %v, and the run gave %v", ticks, script.Ticks, err, failure)
		}
	})
}

func TestARecordingSaysWhatItLeavesOut(t *testing.T) {
	edit(t, "function _update() end", func(r *rig) {
		r.game.run()
		r.evaluates("1 + 1", "2")
		r.game.reload()
		r.evaluates("2 + 2", "4")
		pass(time.Second)
		r.game.saveRecording()
		r.shows()
		r.Answer("bug.txt")
		const omitted = "1 reload, 2 console commands"
		r.shows("A replay may differ, as it leaves out " + omitted)
		if data, _ := r.Env.Files.Read("bug.txt"); !strings.Contains(string(data), "# The run also had "+omitted) {
			t.Errorf("the file has\n%s", data)
		}
	})
}
