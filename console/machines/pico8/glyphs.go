package pico8

import (
	"strings"

	"tty8/carts/format/p8scii"
	"tty8/console"
)

// The names of the characters from codes 16 and 127, in order. The 26 from 128 are typed with Shift and a letter.
const (
	lowGlyphs = "tall block,filled square,hollow square,five dots,four dots,pause,back,forward," +
		"opening quote,closing quote,yen,middle dot,comma,full stop,dakuten,handakuten"
	highGlyphs = "hollow circle,block,checkerboard,cat,down arrow,dots,burst,ball,heart,eye,person,house,left arrow,face," +
		"note,O button,diamond,ellipsis,right arrow,star,hourglass,up arrow,birds,zigzag,X button,horizontal lines,vertical lines"
	kana = "a i u e o ka ki ku ke ko sa shi su se so ta chi tsu te to na ni nu ne no ha hi fu he ho " +
		"ma mi mu me mo ya yu yo ra ri ru re ro wa wo n small-tsu small-ya small-yu small-yo"
)

// glyphs lists the printable characters outside ASCII, those with letters first.
func glyphs() []console.Glyph {
	var lettered, others []console.Glyph
	add := func(code byte, name string) {
		glyph := console.Glyph{Text: p8scii.Decode(string([]byte{code})), Name: name}
		if letter := rune(code) - 128 + 'A'; 'A' <= letter && letter <= 'Z' {
			glyph.Letter = letter
			lettered = append(lettered, glyph)
		} else {
			others = append(others, glyph)
		}
	}
	for i, name := range strings.Split(lowGlyphs, ",") {
		add(byte(16+i), name)
	}
	names := strings.Split(highGlyphs, ",")
	for _, script := range []string{"hiragana ", "katakana "} {
		for syllable := range strings.FieldsSeq(kana) {
			names = append(names, script+syllable)
		}
	}
	for i, name := range append(names, "left arc", "right arc") {
		add(byte(127+i), name)
	}
	return append(lettered, others...)
}
