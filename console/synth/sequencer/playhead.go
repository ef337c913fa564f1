package sequencer

import (
	"math"

	"tty8/carts"
	"tty8/console"
	"tty8/console/synth"
	"tty8/lua/portable"
)

// A playhead moves through one sound, a tick at a time. The zero playhead is stopped.
type playhead struct {
	playing  bool
	sound    int
	note     int // the one that is playing
	tick     int // within that note
	age      int // in ticks
	limit    int // notes left to play; no limit unless positive
	released bool
	previous carts.Note // the last that was heard, for slides
}

// next returns the tone for this tick, and moves on.
func (p *playhead) next(bank *Bank) synth.Tone {
	note, ok := bank.note(p.sound, p.note)
	p.playing = p.playing && ok
	if !p.playing {
		return synth.Tone{}
	}
	speed := bank.speed(p.sound)
	p.tick = min(p.tick, speed-1) // the cart may have poked a faster speed
	tone := p.tone(bank, note, speed)
	p.age++
	p.tick++
	if p.tick == speed {
		p.finishNote(bank, note)
	}
	return tone
}

func (p *playhead) finishNote(bank *Bank, note carts.Note) {
	if note.Volume > 0 {
		p.previous = note
	}
	p.note, p.tick = p.note+1, 0
	if start, end, loops := bank.loop(p.sound); loops && p.note == end && !p.released {
		p.note = start
	}
	_, more := bank.note(p.sound, p.note)
	p.limit--
	p.playing = more && p.limit != 0
}

// tone applies a note's effect for the current tick.
func (p *playhead) tone(bank *Bank, note carts.Note, speed int) synth.Tone {
	if note.Volume == 0 {
		return synth.Tone{}
	}
	// during cuts this tick's part out of a glide that lasts for the whole note.
	during := func(from, to float64) synth.Glide {
		whole := synth.Glide{From: from, To: to}
		return synth.Glide{From: whole.At(float64(p.tick) / float64(speed)), To: whole.At(float64(p.tick+1) / float64(speed))}
	}
	hz, volume := hzOf(note), volumeOf(note)
	tone := synth.Tone{Wave: note.Wave, Hz: synth.Steady(hz), Volume: synth.Steady(volume)}
	switch note.Effect {
	case carts.Slide:
		if p.previous.Volume > 0 {
			tone.Hz, tone.Volume = during(hzOf(p.previous), hz), during(volumeOf(p.previous), volume)
		}
	case carts.Vibrato:
		tone.Hz = synth.Glide{From: vibrato(note, p.age), To: vibrato(note, p.age+1)}
	case carts.Drop:
		tone.Hz = during(hz, 0)
	case carts.FadeIn:
		tone.Volume = during(0, volume)
	case carts.FadeOut:
		tone.Volume = during(volume, 0)
	case carts.Arpeggio:
		tone.Hz = synth.Steady(hzOf(p.arpeggio(bank, note, 2)))
	case carts.SlowArpeggio:
		tone.Hz = synth.Steady(hzOf(p.arpeggio(bank, note, 4)))
	}
	return tone
}

// arpeggio returns the note to play now from the current group of four. For a rest or a missing note,
// it returns own.
func (p *playhead) arpeggio(bank *Bank, own carts.Note, ticksEach int) carts.Note {
	if note, _ := bank.note(p.sound, p.note/4*4+p.age/ticksEach%4); note.Volume > 0 {
		return note
	}
	return own
}

func vibrato(note carts.Note, tick int) (hz float64) {
	const rate, depth = 7.5, 0.5 // in Hz, and in semitones
	return synth.Hz(float64(note.Pitch) + float64(depth*portable.Sin(2*math.Pi*rate*float64(tick)/console.TickRate)))
}

func hzOf(note carts.Note) float64     { return synth.Hz(float64(note.Pitch)) }
func volumeOf(note carts.Note) float64 { return float64(float64(note.Volume) / carts.MaxVolume) }
