// Package chip describes the sound of a wavetable chip as plain data: waves, sounds that are shaped by
// envelopes, patterns of notes, and tracks that arrange the patterns.
package chip

// The sizes of a [Song].
const (
	Waves       = 16
	WaveSamples = 32
	Sounds      = 64
	Steps       = 30 // of an envelope
	Patterns    = 60
	Rows        = 64 // of a pattern
	Tracks      = 8
	Frames      = 16 // of a track
	Channels    = 4
	Octaves     = 8
)

// The ranges of its values.
const (
	MaxLevel                     = 15 // of a sample, a step, a loop's start and size, and a command's argument
	MinBend, MaxBend             = -8, 7
	MinSoundSpeed, MaxSoundSpeed = -4, 3
	MinTempo, MaxTempo           = 40, 250
	MaxTrackSpeed                = 31
)

// A Song is all of one bank's sound. It has no pointers, so assignment copies it and == compares it.
type Song struct {
	Waves    [Waves]Wave
	Sounds   [Sounds]Sound
	Patterns [Patterns]Pattern
	Tracks   [Tracks]Track
}

// A Wave is one cycle of samples.
type Wave [WaveSamples]int

// A Sound is an instrument, which is also played alone as a sound effect.
type Sound struct {
	Envelopes           [Envelopes]Envelope
	Semitone, Octave    int // of the note that it plays alone, from 0
	Speed               int // above 0, the steps skipped in each tick; below, the extra ticks of each step
	ArpeggioDown        bool
	CoarseBend          bool // the pitch envelope counts 16 times
	MuteLeft, MuteRight bool
	Spare               byte // stored bits that mean nothing
}

// The envelopes of a sound.
const (
	VolumeEnvelope = iota
	WaveEnvelope
	ArpeggioEnvelope
	PitchEnvelope
	Envelopes
)

// An Envelope is a value for each step. Without a loop, it stays at its last.
type Envelope struct {
	Steps               [Steps]int
	LoopStart, LoopSize int
}

// BlankSound returns an unused sound, which is steady at full volume.
func BlankSound() (s Sound) {
	for i := range Steps {
		s.Envelopes[VolumeEnvelope].Steps[i] = MaxLevel
	}
	return s
}

// A Pattern is what one channel plays in a frame.
type Pattern [Rows]Row

// A Row is one line of a pattern. The zero Row is empty.
type Row struct {
	Note, Octave, Sound uint8
	Command             uint8 // an index of [Commands]
	X, Y                uint8 // its arguments
}

// The values of [Row.Note].
const (
	NoNote    = 0
	StopNote  = 1
	FirstNote = 4 // C, which the other semitones follow
)

// Pitch returns the row's semitones above the lowest C, if it has a note.
func (r Row) Pitch() (pitch int, ok bool) {
	return int(r.Octave)*12 + int(r.Note) - FirstNote, r.Note >= FirstNote
}

// SetPitch gives the row a note.
func (r *Row) SetPitch(pitch int) { r.Note, r.Octave = uint8(FirstNote+pitch%12), uint8(pitch/12) }

// A Command changes how a channel plays from its row on.
type Command struct {
	Letter     byte
	Name, Help string
	X, Y       uint8 // arguments that change nothing
}

// Commands lists the commands. The first is none.
func Commands() []Command {
	return []Command{
		{Letter: '.'},
		{'M', "volume", "X on the left, Y on the right", MaxLevel, MaxLevel},
		{'C', "chord", "adds notes X and Y semitones up", 0, 0},
		{'J', "jump", "to frame X, beat Y", 0, 0},
		{'S', "slide", "to each note in XY ticks", 0, 0},
		{'P', "pitch", "detunes by XY, where 80 is in tune", 8, 0},
		{'V', "vibrato", "of period X and depth Y", 0, 0},
		{'D', "delay", "holds the note back for XY ticks", 0, 0},
	}
}

// A Track is a piece of music. It ends at its first empty frame.
type Track struct {
	Frames             [Frames]Frame
	Tempo, Speed, Rows int
}

// A Frame has a pattern for each channel, numbered from 1; 0 is none.
type Frame [Channels]int

// A Part is one of a song's four lists.
type Part int

// The parts.
const (
	SoundPart Part = iota
	WavePart
	PatternPart
	TrackPart
)

// A Place is an item of a song, by its index, and in a pattern or a track its row or frame.
type Place struct {
	Part       Part
	Index, Row int
}
