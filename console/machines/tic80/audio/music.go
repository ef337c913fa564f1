package audio

import (
	"math"

	"tty8/lua/portable"
)

// A track is frames, each naming a pattern for every channel, and then its tempo, rows and speed.
const (
	trackFrames = 16
	trackSize   = 3*trackFrames + 3
	patternRows = 64
	patterns    = 60
	rowsPerBeat = 4
)

// The music's state in memory, where carts read it and may move it.
const (
	trackAddress = musicAddress + iota
	frameAddress
	rowAddress
	flagsAddress
)

// Its flags.
const (
	loops = 1 << iota
	playsFrame
	playsTrack
	sustains
)

// The commands of a row.
const (
	volumeCommand = 1 + iota
	chordCommand
	jumpCommand
	slideCommand
	detuneCommand
	vibratoCommand
	delayCommand
)

// A row is one line of a pattern.
type row struct{ note, x, y, command, sound, octave int }

// The notes of a row that are not pitches.
const noNote, stopNote, firstNote = 0, 1, 4

func (r row) xy() int { return r.x<<4 | r.y }

// A Cue says what music to play, and how. A negative tempo or speed is the track's own.
type Cue struct {
	Track, Frame, Row int
	Loop, Sustain     bool
	Tempo, Speed      int
}

type music struct {
	tempo, speed int
	ticks        int // into the frame
	jump         row // to take at the next row, if it has a command
	voices       [Channels]voice
}

// A voice is a channel of the music, with the commands in force on it and the ticks since each.
type voice struct {
	note                           Note
	chord, vibrato, slide, delayed row
	chordAge, vibratoAge, slideAge int
	slideFrom, detune, delay       int
}

// StopMusic ends the music at once.
func (c *Chip) StopMusic() {
	c.memory[trackAddress] = 0xff
	c.memory[flagsAddress] &^= playsFrame | playsTrack
	c.music.resetVoices()
}

func (m *music) resetVoices() {
	m.jump = row{}
	for i := range m.voices {
		m.voices[i] = voice{note: Note{Sound: -1, Volume: [2]byte{MaxVolume, MaxVolume}}}
	}
}

// PlayMusic starts a track.
func (c *Chip) PlayMusic(cue Cue) {
	flags := byte(playsTrack)
	if cue.Loop {
		flags |= loops
	}
	if cue.Sustain {
		flags |= sustains
	}
	copy(c.memory[musicAddress:], []byte{byte(cue.Track), byte(max(cue.Frame, 0)), 0xff, flags})
	const most = 1 << 16 // keeps the products small
	c.music.tempo, c.music.speed = min(cue.Tempo, most), min(cue.Speed, most)
	c.seek(min(max(cue.Row, 0), patternRows))
}

func (c *Chip) track() []byte {
	return c.memory[TracksAddress+int(c.memory[trackAddress]%Tracks)*trackSize:][:trackSize]
}

// rowRate returns how many rows are played in how many ticks.
func (c *Chip) rowRate() (rows, ticks int) {
	const usualTempo, usualSpeed = 150, 6
	tempo, speed, track := c.music.tempo, c.music.speed, c.track()
	if tempo < 0 {
		tempo = usualTempo + int(int8(track[trackSize-3]))
	}
	if speed < 0 {
		speed = usualSpeed + int(int8(track[trackSize-1]))
	}
	return tempo, speed * usualTempo
}

func (c *Chip) seek(row int) {
	if rows, ticks := c.rowRate(); rows > 0 && ticks > 0 {
		c.music.ticks = row * ticks / rows
	} else {
		c.music.ticks = 0
	}
}

// frame returns the current frame's patterns, six bits for each channel; 0 is none.
func (c *Chip) frame() int {
	n := int(c.memory[frameAddress])
	if n >= trackFrames {
		return 0
	}
	b := c.track()[3*n:]
	return int(b[0]) | int(b[1])<<8 | int(b[2])<<16
}

func (c *Chip) stepMusic() {
	m, n := &c.music, 0
	if c.memory[flagsAddress]&(playsFrame|playsTrack) == 0 {
		return
	}
	if rows, ticks := c.rowRate(); ticks > 0 {
		n = m.ticks * rows / ticks
	}
	if n != int(c.memory[rowAddress]) && m.jump.command != 0 {
		c.memory[frameAddress], n, m.jump = byte(m.jump.x), m.jump.y*rowsPerBeat, row{}
		c.seek(n)
	}
	if n >= patternRows-int(c.track()[trackSize-2]) {
		n = 0
		if !c.nextFrame() {
			c.StopMusic()
			return
		}
	}
	if n != int(c.memory[rowAddress]) {
		c.memory[rowAddress] = byte(n)
		for channel := range m.voices {
			if pattern := c.frame() >> (6 * channel) & 0x3f; 0 < pattern && pattern <= patterns {
				c.applyRow(&m.voices[channel], c.row(pattern-1, n))
			}
		}
	}
	for channel := range m.voices {
		c.stepVoice(channel, &m.voices[channel])
	}
	m.ticks++
}

// nextFrame advances to the next frame, and reports whether the music goes on.
func (c *Chip) nextFrame() bool {
	flags := c.memory[flagsAddress]
	c.music.ticks = 0
	if flags&sustains == 0 {
		c.music.resetVoices()
	}
	if flags&playsFrame == 0 {
		c.memory[frameAddress]++
		if c.frame() != 0 {
			return true
		}
		if flags&loops != 0 {
			c.memory[frameAddress] = 0
		}
	}
	return flags&loops != 0
}

func (c *Chip) row(pattern, n int) row {
	b := c.memory[PatternsAddress+3*(pattern*patternRows+n):]
	return row{
		note: int(b[0] & 0xf), x: int(b[0] >> 4), y: int(b[1] & 0xf), command: int(b[1] >> 4 & 7),
		sound: int(b[1]>>7<<5 | b[2]&0x1f), octave: int(b[2] >> 5),
	}
}

func (c *Chip) applyRow(v *voice, r row) {
	if r.command == delayCommand {
		v.delayed, v.delay = r, r.xy()
		r = row{}
	}
	// As on TIC-80, a delayed note waits for the first row after its time, and takes that row's place.
	if v.delayed.command != 0 && v.delay <= 0 {
		r, v.delayed = v.delayed, row{}
	}
	c.triggerNote(v, r)
	switch r.command {
	case volumeCommand:
		v.note.Volume = [2]byte{byte(r.x), byte(r.y)}
	case chordCommand:
		v.chord, v.chordAge = r, 0
	case jumpCommand:
		c.music.jump = r
	case slideCommand:
		v.slide = r
	case detuneCommand:
		v.detune = r.xy() - 0x80
	case vibratoCommand:
		v.vibrato, v.vibratoAge = r, 0
	}
}

// triggerNote plays or stops a row's note.
func (c *Chip) triggerNote(v *voice, r row) {
	if r.note != noNote {
		v.slideFrom, v.slideAge = v.note.Pitch, 0
	}
	switch volume := v.note.Volume; {
	case r.note == stopNote:
		v.note = Note{Sound: -1, Volume: volume}
	case r.note >= firstNote:
		v.note = c.NoteOf(r.sound)
		v.note.Pitch, v.note.Volume = r.note-firstNote+12*r.octave, volume
	}
}

func (c *Chip) stepVoice(channel int, v *voice) {
	v.delay--
	if v.note.Sound >= 0 {
		chord := []int{0, v.chord.x, v.chord.y}
		if v.chord.y == 0 {
			chord = chord[:2]
		}
		pitch, detune := v.note.Pitch+chord[v.chordAge%len(chord)], v.detune
		if period := 2 * v.vibrato.x; period > 0 {
			const steps, epsilon = 32, 1e-9 // keeps a product that should be whole from being floored to one less
			angle := float64(v.vibratoAge%period*steps/period) * 2 * math.Pi / steps
			detune += int(math.Floor(float64(portable.Sin(angle)*float64(v.vibrato.y)) + epsilon))
		}
		if length := v.slide.xy(); v.slideAge < length {
			pitch = v.slideFrom
			detune += (hertz(v.note.Pitch) - hertz(pitch)) * v.slideAge / length
		}
		c.stepNote(channel, &v.note, pitch, detune)
	}
	v.chordAge, v.vibratoAge, v.slideAge = v.chordAge+1, v.vibratoAge+1, v.slideAge+1
}
