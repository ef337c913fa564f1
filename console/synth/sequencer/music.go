package sequencer

import (
	"cmp"

	"tty8/carts"
	"tty8/console/synth"
)

// A song is the music that is playing. The zero song is silence.
type song struct {
	pattern   int
	tracks    [carts.Channels]playhead
	ticksLeft int // of the pattern; 0 once the music has ended
	reserved  int // a bit for each channel that sfx should leave alone

	gain, fade float64 // from 0 to 1, and its change each tick
}

func newSong(bank *Bank, pattern int, fadeTicks float64, reserved int) song {
	s := song{reserved: reserved, gain: 1}
	if fadeTicks >= 1 {
		s.gain, s.fade = 0, 1/fadeTicks
	}
	s.startPattern(bank, pattern)
	return s
}

func (s *song) stop(fadeTicks float64) {
	if fadeTicks >= 1 && s.gain > 0 {
		s.fade = -s.gain / fadeTicks
	} else {
		*s = song{}
	}
}

// startPattern starts a pattern, or ends the music if that is empty.
func (s *song) startPattern(bank *Bank, pattern int) {
	var longest, longestLoop int
	for channel, track := range bank.pattern(pattern).Tracks {
		sound, ok := track.Sound()
		s.tracks[channel] = playhead{playing: ok, sound: sound, previous: s.tracks[channel].previous}
		if _, end, loops := bank.loop(sound); loops {
			longestLoop = max(longestLoop, end*bank.speed(sound))
		} else {
			longest = max(longest, bank.length(sound)*bank.speed(sound))
		}
	}
	s.pattern, s.ticksLeft = pattern, cmp.Or(longest, longestLoop)
	if s.ticksLeft == 0 {
		*s = song{}
	}
}

// next returns each channel's tone for this tick, and moves on.
func (s *song) next(bank *Bank) (tones [carts.Channels]synth.Tone) {
	if s.ticksLeft == 0 {
		return tones
	}
	before := s.gain
	s.gain = min(max(s.gain+s.fade, 0), 1)
	for channel := range tones {
		tones[channel] = s.tracks[channel].next(bank)
		tones[channel].Volume.From *= before
		tones[channel].Volume.To *= s.gain
	}
	s.ticksLeft--
	switch {
	case s.gain == 0 && s.fade < 0:
		*s = song{}
	case s.ticksLeft == 0:
		s.startPattern(bank, nextPattern(bank, s.pattern))
	}
	return tones
}

// nextPattern returns the pattern that plays after pattern n, or -1.
func nextPattern(bank *Bank, n int) int {
	switch marks := bank.pattern(n).Marks; {
	case marks&carts.Stop != 0:
		return -1
	case marks&carts.Repeat != 0:
		for n > 0 && bank.pattern(n).Marks&carts.Begin == 0 {
			n--
		}
		return n
	}
	return n + 1
}
