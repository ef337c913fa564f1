package bitmap

import (
	"bytes"
	"encoding/base64"
	"flag"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tty8/console"
)

func init() { flag.Set("rapid.seed", "1") }

// noise returns a frame of random pixels, with one palette or one for each row.
func noise(seed uint64, width, height, colors int, perRow bool) *console.Frame {
	random := rand.New(rand.NewPCG(seed, 0))
	frame := &console.Frame{Width: width, Height: height}
	for len(frame.Palettes) == 0 || perRow && len(frame.Palettes) < height {
		palette := make([]console.Color, colors)
		for i := range palette {
			palette[i] = console.Color(random.IntN(1 << 24))
		}
		frame.Palettes = append(frame.Palettes, palette)
	}
	for range width * height {
		frame.Pixels = append(frame.Pixels, byte(random.IntN(colors)))
	}
	return frame
}

func anyFrame(t *rapid.T, maxHeight int) *console.Frame {
	return noise(rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 60).Draw(t, "width"), rapid.IntRange(1, maxHeight).Draw(t, "height"),
		rapid.SampledFrom([]int{1, 2, 16, 17}).Draw(t, "colours"), rapid.Bool().Draw(t, "per row"))
}

// wantPicture checks that img is the frame enlarged, with no channel more than tolerance out.
func wantPicture(t rapid.TB, img image.Image, frame *console.Frame, zoom, tolerance int) {
	if want := image.Rect(0, 0, frame.Width*zoom, frame.Height*zoom); img.Bounds() != want {
		t.Fatalf("the image is %v, want %v", img.Bounds(), want)
	}
	near := func(a, b uint8) bool { return int(max(a, b)-min(a, b)) <= tolerance }
	for y := range frame.Height * zoom {
		for x := range frame.Width * zoom {
			got := color.RGBAModel.Convert(img.At(x, y)).(color.RGBA)
			if r, g, b := frame.At(x/zoom, y/zoom).RGB(); !near(got.R, r) || !near(got.G, g) || !near(got.B, b) || got.A != 0xff {
				t.Fatalf("at %d,%d got %v, want %d %d %d", x, y, got, r, g, b)
			}
		}
	}
}

func decodeSixel(t rapid.TB, data []byte) image.Image {
	parts := regexp.MustCompile(`^\x1bP0;1q"1;1;(\d+);(\d+)([ -~]*[^-])\x1b\\$`).FindStringSubmatch(string(data))
	if parts == nil {
		t.Fatalf("not a sixel: %q", data)
	}
	number := func(s string) int { n, _ := strconv.Atoi(s); return n }
	channel := func(s string) uint8 { return uint8((number(s)*255 + 50) / 100) }
	img := image.NewRGBA(image.Rect(0, 0, number(parts[1]), number(parts[2])))
	var registers [256]color.RGBA
	var at image.Point
	var pen int
	commands := regexp.MustCompile(`#(\d+)(?:;2;(\d+);(\d+);(\d+))?|(?:!(\d+))?([?-~])|.`)
	for _, c := range commands.FindAllStringSubmatch(parts[3], -1) {
		switch {
		case c[2] != "":
			registers[number(c[1])] = color.RGBA{channel(c[2]), channel(c[3]), channel(c[4]), 0xff}
		case c[1] != "":
			pen = number(c[1])
		case c[0] == "$":
			at.X = 0
		case c[0] == "-":
			at = image.Pt(0, at.Y+6)
		case c[6] != "":
			for range max(number(c[5]), 1) {
				for bit := range 6 {
					if (c[6][0]-'?')>>bit&1 == 0 {
						continue
					}
					if !at.Add(image.Pt(0, bit)).In(img.Rect) {
						t.Fatalf("a sixel at %v is outside the image", at)
					}
					img.SetRGBA(at.X, at.Y+bit, registers[pen])
				}
				at.X++
			}
		default:
			t.Fatalf("unknown command %q", c[0])
		}
	}
	return img
}

func TestSixelDecodesToTheFrame(t *testing.T) {
	var sixel Sixel
	rapid.Check(t, func(t *rapid.T) {
		frame, zoom := anyFrame(t, 15), rapid.IntRange(1, 7).Draw(t, "zoom")
		wantPicture(t, decodeSixel(t, sixel.Append(nil, frame, zoom)), frame, zoom, 1) // Sixel has percentages.
	})
}

func TestSixelMergesColoursPastItsLimit(t *testing.T) {
	frame := noise(1, 60, 40, 16, true)
	wantPicture(t, decodeSixel(t, new(Sixel).Append(nil, frame, 1)), frame, 1, 64)
}

// kittyScreen holds the images that a terminal shows, by id.
type kittyScreen map[string]image.Image

// receive follows commands, and fails if a picture that is being replaced is missing for a moment.
func (screen kittyScreen) receive(t rapid.TB, data []byte) {
	var id, payload string
	for _, command := range strings.SplitAfter(string(data), "\x1b\\") {
		if command == "" {
			continue
		}
		control, chunk, _ := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(command, "\x1b_G"), "\x1b\\"), ";")
		keys := map[string]string{}
		for field := range strings.SplitSeq(control, ",") {
			key, value, _ := strings.Cut(field, "=")
			keys[key] = value
		}
		if keys["q"] != "2" || len(chunk) > 4096 {
			t.Fatalf("%s has %d bytes, or would be answered", control, len(chunk))
		}
		switch keys["a"] {
		case "d":
			delete(screen, keys["i"])
			continue
		case "T":
			id, payload = keys["i"], ""
			if screen[id] != nil || keys["C"] != "1" || keys["f"] != "100" {
				t.Fatalf("%s would flicker, move the cursor or be misread", control)
			}
		}
		payload += chunk
		if keys["m"] == "0" {
			var err error
			screen[id], err = png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(payload)))
			if err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestKittyShowsExactlyTheLastFrame(t *testing.T) {
	var kitty Kitty
	screen := kittyScreen{}
	rapid.Check(t, func(t *rapid.T) {
		frame, zoom := anyFrame(t, 60), rapid.IntRange(1, 4).Draw(t, "zoom")
		screen.receive(t, kitty.Append(nil, frame, zoom, image.Point{}))
		if len(screen) != 1 {
			t.Fatalf("there are %d images", len(screen))
		}
		for _, img := range screen {
			wantPicture(t, img, frame, zoom, 0)
		}
	})
	screen.receive(t, kitty.AppendRemoval(nil))
	if len(screen) != 0 {
		t.Error("an image was left")
	}
}

func TestKittyStretchesToCells(t *testing.T) {
	if data := new(Kitty).Append(nil, noise(1, 4, 4, 2, false), 1, image.Pt(9, 5)); !bytes.Contains(data, []byte(",c=9,r=5,")) {
		t.Errorf("got %q", data)
	}
}
