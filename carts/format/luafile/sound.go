package luafile

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"tty8/carts"
)

// The words of a sound, each indexed by what it stands for.
var (
	waveNames   = []string{"square", "triangle", "saw", "noise"}
	effectNames = []string{"", "slide", "vibrato", "drop", "fadein", "fadeout", "arp", "slowarp"}
	pitchNames  = []string{"c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"}

	pitchWord = regexp.MustCompile(`^([a-g])([#b]?)([0-9])$`)
)

const lowestOctave = 2

// A soundReader is a sound so far, and the wave, volume and pitch that carry over to its next note.
type soundReader struct {
	sound   carts.Sound
	current carts.Note
	pitched bool // a note has set current.Pitch
}

func parseSound(words []string) (carts.Sound, error) {
	r := soundReader{current: carts.Note{Volume: carts.MaxVolume}}
	for _, word := range words {
		if err := r.read(word); err != nil {
			return carts.Sound{}, err
		}
	}
	if n := len(r.sound.Notes); n > carts.MaxNotes {
		return carts.Sound{}, fmt.Errorf("%d notes, but a sound holds %d", n, carts.MaxNotes)
	}
	return r.sound, nil
}

func (r *soundReader) read(word string) error {
	key, value, _ := strings.Cut(word, "=")
	switch {
	case word == "|":
	case word == ".":
		r.sound.Notes = append(r.sound.Notes, carts.Note{})
	case key == "speed":
		speed, err := number("the speed", value, 1, math.MaxUint8)
		r.sound.Speed = uint8(speed)
		return err
	case key == "loop":
		from, to, _ := strings.Cut(value, "-")
		start, startErr := number("the loop's start", from, 0, carts.MaxNotes)
		end, endErr := number("the loop's end", to, 0, carts.MaxNotes)
		r.sound.LoopStart, r.sound.LoopEnd = uint8(start), uint8(end)
		return cmp.Or(startErr, endErr)
	case slices.Contains(waveNames, word):
		r.current.Wave = carts.Wave(slices.Index(waveNames, word))
	case word[0] == 'v':
		volume, err := number("the volume after v", word[1:], 0, carts.MaxVolume)
		r.current.Volume = uint8(volume)
		return err
	default:
		return r.readNote(word)
	}
	return nil
}

func (r *soundReader) readNote(word string) (err error) {
	pitch, effectName, _ := strings.Cut(word, "/")
	effect := slices.Index(effectNames, effectName)
	switch {
	case effect < 0:
		return fmt.Errorf("unknown effect %.20q: there are %s", effectName, strings.Join(effectNames[1:], ", "))
	case pitch != "-":
		if r.current.Pitch, err = parsePitch(pitch); err != nil {
			return err
		}
	case !r.pitched:
		return errors.New(`"-" has no note before it`)
	}
	r.current.Effect, r.pitched = carts.Effect(effect), true
	r.sound.Notes = append(r.sound.Notes, r.current)
	return nil
}

func parsePitch(word string) (uint8, error) {
	parts := pitchWord.FindStringSubmatch(word)
	if parts == nil {
		return 0, fmt.Errorf("%.20q is not a note such as c#4, a wave or a setting", word)
	}
	letter, accidental, octave := parts[1], parts[2], int(parts[3][0]-'0')
	pitch := (octave-lowestOctave)*len(pitchNames) + slices.Index(pitchNames, letter)
	switch accidental {
	case "#":
		pitch++
	case "b":
		pitch--
	}
	if pitch < 0 || pitch > carts.MaxPitch {
		return 0, fmt.Errorf("%s is out of range: notes go from %s to %s", word, formatPitch(0), formatPitch(carts.MaxPitch))
	}
	return uint8(pitch), nil
}

func formatPitch(pitch uint8) string {
	return fmt.Sprint(pitchNames[pitch%12], pitch/12+lowestOctave)
}

func formatSound(s carts.Sound) string {
	const bar = 8 // notes
	var words []string
	if s.Speed != 0 {
		words = append(words, fmt.Sprintf("speed=%d", s.Speed))
	}
	if s.LoopStart != 0 || s.LoopEnd != 0 {
		words = append(words, fmt.Sprintf("loop=%d-%d", s.LoopStart, s.LoopEnd))
	}
	var rest, current carts.Note
	for i, note := range s.Notes {
		if i > 0 && i%bar == 0 {
			words = append(words, "|")
		}
		if note == rest {
			words = append(words, ".")
			continue
		}
		if current == rest || note.Wave != current.Wave {
			words = append(words, nameOf(waveNames, note.Wave))
		}
		if current == rest || note.Volume != current.Volume {
			words = append(words, fmt.Sprintf("v%d", note.Volume))
		}
		word := formatPitch(note.Pitch)
		if i > 0 && s.Notes[i-1] != rest && note.Pitch == current.Pitch {
			word = "-"
		}
		if note.Effect != carts.Plain {
			word += "/" + nameOf(effectNames, note.Effect)
		}
		words, current = append(words, word), note
	}
	return strings.Join(words, " ")
}

// nameOf gives a value without a name as a number, which reading it back will refuse.
func nameOf[T ~uint8](names []string, value T) string {
	if int(value) >= len(names) {
		return fmt.Sprint(value)
	}
	return names[value]
}
