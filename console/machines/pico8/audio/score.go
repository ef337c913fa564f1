package audio

import (
	"encoding/binary"
	"strconv"
	"strings"

	"tty8/carts"
	"tty8/carts/format/p8file"
)

// PlayScore plays what follows \a in printed text: perhaps a sound's number, and then any notes to
// write into it. With neither, it beeps.
func (c *Chip) PlayScore(score string) {
	notes := strings.TrimLeft(score, "0123456789")
	n, err := strconv.Atoi(score[:len(score)-len(notes)])
	if err != nil {
		n = c.unusedSound()
		if notes == "" {
			notes = "c4"
		}
	}
	n %= carts.MaxSounds
	if notes != "" {
		c.memory.sound(n).parseScore(strings.ToLower(notes))
	}
	c.PlaySound(n, -1, 0, 0)
}

// unusedSound returns one of the last four sounds that is not playing.
func (c *Chip) unusedSound() int {
	var busy [carts.MaxSounds]bool
	for i := range c.channels {
		if n, _ := c.Channel(i); n >= 0 {
			busy[n] = true
		}
	}
	n := carts.MaxSounds - 1
	for n > carts.MaxSounds-carts.Channels && busy[n] {
		n--
	}
	return n
}

func (s *sound) parseScore(score string) {
	const octaveSize, highestOctave = 12, 5
	// skip takes the next character if it is one of these, and returns which; else -1.
	skip := func(characters string) int {
		if score == "" || strings.IndexByte(characters, score[0]) < 0 {
			return -1
		}
		defer func() { score = score[1:] }()
		return strings.IndexByte(characters, score[0])
	}
	parameter := func() byte { return byte(max(skip("0123456789abcdefghijklmnopqrstuvwxyz"), 0)) }

	*s = sound{settingsOffset + 1: 4}
	note, octave := carts.Note{Wave: organWave, Volume: 5}, 3
	for i := 0; score != "" && i < carts.MaxNotes; {
		letter := score[0]
		score = score[1:]
		switch letter {
		case 's':
			s[settingsOffset+1] = parameter()
		case 'l':
			s[settingsOffset+2], s[settingsOffset+3] = parameter(), parameter()
		case 'z':
			s[settingsOffset] = parameter()
		case 'i':
			note.Wave = carts.Wave(parameter() & 15)
		case 'v':
			note.Volume = parameter()
		case 'x':
			note.Effect = carts.Effect(parameter())
		case '<':
			note.Volume = max(note.Volume, 1) - 1
		case '>':
			note.Volume = min(note.Volume+1, carts.MaxVolume)
		case '.':
			i++
		case 'a', 'b', 'c', 'd', 'e', 'f', 'g':
			pitch := strings.IndexByte("c d ef g a b", letter) + [...]int{0, 1, -1}[skip("#-")+1]
			if given := skip("0123456789"); given >= 0 {
				octave = min(given, highestOctave)
			}
			note.Pitch = uint8(min(max(octave*octaveSize+pitch, 0), carts.MaxPitch))
			binary.LittleEndian.PutUint16(s[2*i:], p8file.PackNote(note))
			i++
		}
	}
}
