package tic80

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"tty8/console"
)

// score has sound 0 play the saw, and defines row() to write patterns. Track 0 is patterns 1 and 2,
// on the first channel and of four rows each.
const score = `for i=0,29 do poke(0x100e4+2*i,0x20) end
	function row(pattern,n,note,command,x,y)
		local at=0x11164+(pattern-1)*192+n*3
		poke(at,(note and note%12+4 or 0)|(x or 0)<<4) poke(at+1,(y or 0)|(command or 0)<<4) poke(at+2,(note or 0)//12<<5)
	end
	poke(0x13e64,1) poke(0x13e67,2) poke(0x13e64+49,60)
	function hz() return peek(0xff9c)|peek4(0xff9d*2)<<8 end `

// listen returns one side of some ticks' sound.
func (r *runningCart) listen(ticks, side int) (levels []float64) {
	for range ticks {
		for _, sample := range r.tick(console.Input{}).Samples {
			levels = append(levels, float64(sample[side]))
		}
	}
	return levels
}

func loudness(levels []float64) float64 {
	sum := 0.0
	for _, level := range levels {
		sum += level * level
	}
	return math.Sqrt(sum / float64(len(levels)))
}

func cycles(levels []float64) (n int) {
	for i := range levels[1:] {
		if levels[i] > 0 && levels[i+1] <= 0 {
			n++
		}
	}
	return n
}

func TestPitch(t *testing.T) {
	// The default waves hold two cycles in their 32 steps.
	for call, want := range map[string]float64{"sfx(0,57)": 880, "sfx(0,'A-4')": 440, "sfx(0)": 330, "row(1,0,33) music(0,0,0,true,true)": 220} {
		r := start(t, score+call).wait(10)
		if got := float64(cycles(r.listen(console.TickRate, 0))); math.Abs(got/want-1) > 0.015 {
			t.Errorf("%s sounds at %v Hz, want %v", call, got, want)
		}
	}
}

func TestLengthAndSides(t *testing.T) {
	r := start(t, score+"sfx(0,57,21,2,{15,0})").wait(1)
	if left := r.listen(20, 0); loudness(left[19*console.SamplesPerTick:]) < 1500 {
		t.Error("it ends early")
	}
	if after := loudness(r.wait(4).listen(1, 0)); after > 20 {
		t.Errorf("after its end the level is %v", after)
	}
	if right := loudness(start(t, score+"sfx(0,57,-1,2,{15,0})").listen(5, 1)); right != 0 {
		t.Errorf("the silent side has level %v", right)
	}
}

func TestVolumeEnvelope(t *testing.T) {
	// Full, a third, and silence, over and over at four ticks a step.
	r := start(t, score+"poke(0x100e6,0x2a) poke(0x100e8,0x2f) poke(0x100e4+63,0x30) sfx(0,69,-1,0,15,-3)").wait(1)
	var levels []float64
	for range 4 {
		levels = append(levels, loudness(r.wait(3).listen(1, 0)))
	}
	if math.Abs(levels[1]/levels[0]-1.0/3) > 0.03 || levels[2] > levels[0]/30 || math.Abs(levels[3]/levels[0]-1) > 0.05 {
		t.Errorf("the levels are %.0f", levels)
	}
}

func TestRegistersAndNoise(t *testing.T) {
	levels := start(t, "function TIC() poke(0xff9c,0xb8) poke(0xff9d,0xf1) end").wait(30).listen(4, 0)
	if loudness(levels) < 1500 || cycles(levels) < 50 {
		t.Errorf("a flat wave gives level %.0f and %d cycles", loudness(levels), cycles(levels))
	}
}

func TestMusicMoves(t *testing.T) {
	for cue, want := range map[string][]string{
		"music(0)":                       {"0 0 1", "0 0 3", "0 1 1", "0 1 3", "0 0 1"},
		"music(0,1,2,false)":             {"0 1 3", "255 2 3"},
		"music(0,0,0,true,false,150,12)": {"0 0 0", "0 0 1"},
		"row(1,1,nil,3,1,0) music(0)":    {"0 0 1", "0 1 1"},
	} {
		r, got := start(t, score+cue).wait(1), []string{}
		for range want {
			got = append(got, r.wait(12).eval("peek(0x13ffc), peek(0x13ffd), peek(0x13ffe)"))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s goes through %q, want %q", cue, got, want)
		}
	}
}

func TestMusicCommands(t *testing.T) {
	for rows, want := range map[string]string{
		"row(1,1,57,2,3,7)":             "440 523 659 440",
		"row(1,0,45) row(1,1,57,4,0,2)": "220 330 440 440",
		"row(1,1,57,5,8,5)":             "445 445 445 445",
		"row(1,1,57,6,2,9)":             "440 449 440 431",
		"row(1,0,57,7,0,2)":             "440 440 440 440",
		"row(1,1,57,7,0,2)":             "0 0 0 0",
		"row(1,1,57) sfx(0,45,9)":       "220 220 440 440",
	} {
		r := start(t, score+rows+" music(0)").wait(7)
		var got [4]any
		for i := range got {
			got[i] = r.wait(1).eval("hz()")
		}
		if got := fmt.Sprintf("%s %s %s %s", got[:]...); got != want {
			t.Errorf("%s plays %s, want %s", rows, got, want)
		}
	}
}
