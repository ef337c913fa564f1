package tic80

import (
	"tty8/carts/format/ticfile"
	"tty8/console"
)

// The carts that an editor plays. The chip's first step for them comes in their second tick.
const (
	playSound = `local sound, pitch, ticks = %d, %d, %d
sfx(sound, pitch, ticks)
local age = 0
function TIC() age = age + 1 end
local function step(envelope) return (peek(0xff8c + envelope) + 1) %% 256 - 1 end
function position() return age <= ticks and 0 or -1, step(1), step(0), step(2), step(3) end`

	playMusic = `music(%d, %d, %d)
function TIC() end
function position()
 if peek(0x13ffc) == 255 then return -1, -1, -1, -1, -1 end
 return peek(0x13ffd), (peek(0x13ffe) + 1) %% 256 - 1, -1, -1, -1
end`
)

func tracker() console.Tracker {
	return console.Tracker{
		PlaySound: playSound, PlayMusic: playMusic, Position: "position()",
		Chip: &console.Chip{Song: ticfile.Song, Patch: ticfile.SongPatch, Locate: ticfile.Locate},
	}
}
