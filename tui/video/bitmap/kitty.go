package bitmap

import (
	"encoding/base64"
	"image"
	"math/rand/v2"

	"tty8/console"
)

// KittyRemoveAll deletes every image on the screen.
const KittyRemoveAll = "\x1b_Ga=d,d=A,q=2\x1b\\"

const kittyChunk = 3072 // bytes, which are the protocol's limit of 4096 in base 64

// A Kitty keeps one picture on a terminal, by kitty's graphics protocol. Its zero value is ready
// to use, and it keeps its buffers.
//
// Sending an image again under its id would remove it until the new one has arrived, so two ids
// take turns. They are random, as others may be showing images on the same terminal.
type Kitty struct {
	png   pngEncoder
	id    int // of the last image
	shown bool
}

// Append adds to out an image at the cursor, in place of the last, with each pixel zoom times as
// large. Unless stretch is zero, the terminal then scales it to that many columns and rows.
func (k *Kitty) Append(out []byte, frame *console.Frame, zoom int, stretch image.Point) []byte {
	if k.id == 0 {
		k.id = 2 + rand.IntN(1<<24-2)
	}
	// q=2 asks for no reply, and C=1 keeps the cursor from moving, which could scroll the screen.
	out = appendField(out, "\x1b_Ga=T,f=100,q=2,C=1,i=", k.id^1)
	if stretch != (image.Point{}) {
		out = appendField(appendField(out, ",c=", stretch.X), ",r=", stretch.Y)
	}
	out = k.AppendRemoval(appendChunks(out, k.png.encode(frame, zoom, padding{})))
	k.id, k.shown = k.id^1, true
	return out
}

// AppendRemoval adds to out what deletes the last image, if it is still there.
func (k *Kitty) AppendRemoval(out []byte) []byte {
	if !k.shown {
		return out
	}
	k.shown = false
	return appendDeletion(out, k.id)
}

func appendDeletion(out []byte, id int) []byte {
	return append(appendField(out, "\x1b_Ga=d,d=I,q=2,i=", id), "\x1b\\"...)
}

// appendChunks completes the command at the end of out, with a file as its data.
func appendChunks(out, file []byte) []byte {
	for ; len(file) > kittyChunk; file = file[kittyChunk:] {
		out = base64.StdEncoding.AppendEncode(append(out, ",m=1;"...), file[:kittyChunk])
		out = append(out, "\x1b\\\x1b_Gq=2"...)
	}
	out = base64.StdEncoding.AppendEncode(append(out, ",m=0;"...), file)
	return append(out, "\x1b\\"...)
}
