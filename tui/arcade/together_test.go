//go:build unix

package arcade_test

import (
	"bytes"
	"io"
	"strings"
	"testing"
)

// pads shows how often each of three players has pressed A.
const pads = `n = {0, 0, 0}
function _update() for p = 0, 2 do if btnp(4, p) then n[p + 1] += 1 end end end
function _draw() cls() print("PADS " .. table.concat(n, "-"), 4, 60, 12) end
`

func TestTwoPlayersAndAWatcherShareOneConsole(t *testing.T) {
	s := start(t)
	ann := s.person()
	ann.put("pads", pads)
	host := ann.screen("play pads")
	host.AwaitText("PADS 0-0-0")
	host.Type(enter)
	host.AwaitText("ssh -t -p " + strings.TrimPrefix(s.Addr, "127.0.0.1:") + " 127.0.0.1 join")
	join, watch := host.AwaitMatch(`(join \w{16})`), host.AwaitMatch(`(watch \w{16})`)
	host.Type(enter)

	friend, watcher := s.guest().screen(join), s.person().screen(watch)
	friend.AwaitText("PADS 0-0-0")
	watcher.AwaitText("PADS 0-0-0")
	watcher.Type("z")
	friend.Type("z")
	host.AwaitText("PADS 0-1-0")
	host.Type("z")
	friend.AwaitText("PADS 1-1-0")
	watcher.AwaitText("PADS 1-1-0")

	stalled := s.guest().dial()
	stalled.Screen(join, columns, rows).AwaitText("PADS")
	stalled.Vanish()
	friend.Type(ctrlC)
	friend.AwaitExit(0)
	host.Type("c")
	watcher.AwaitText("PADS 2-1-0")

	host.Type(ctrlC)
	host.AwaitExit(0)
	wantIn(t, s.guest().screen(join+"a").AwaitExit(1), "no game has that code")
	if code := strings.Fields(join)[1]; strings.Contains(s.Output(), code) {
		t.Error("the code is in the log")
	}
}

func TestSoundComesByASecondCommand(t *testing.T) {
	s := start(t)
	game := s.guest().screen("play bro")
	game.AwaitText("START")
	game.Type(enter)
	command := game.AwaitMatch(`(audio \w+) \|`)
	game.Type(enter)

	session, err := s.guest().dial().NewSession()
	if err != nil {
		t.Fatal(err)
	}
	sound, _ := session.StdoutPipe()
	if err := session.Start(command); err != nil {
		t.Fatal(err)
	}
	block := make([]byte, 44)
	if _, err := io.ReadFull(sound, block); err != nil || !bytes.HasPrefix(block, []byte("RIFF")) {
		t.Fatalf("got %q, %v", block, err)
	}
	game.Type("z")
	for clear(block); bytes.Count(block, []byte{0}) == len(block); {
		if _, err := io.ReadFull(sound, block); err != nil {
			t.Fatalf("only silence, and then %v", err)
		}
	}
	game.Type(ctrlC)
	io.Copy(io.Discard, sound)
	if err := session.Wait(); err != nil {
		t.Errorf("the stream ended with %v", err)
	}
}

func TestEachPersonHasTheirOwnPicture(t *testing.T) {
	s := start(t)
	ann := s.person()
	game := ann.screen("play bro")
	game.AwaitText("START")
	// The server's own NO_COLOR, LANG=C and TERM=dumb have no say.
	game.Await("true colour and blocks", func() bool {
		return strings.Contains(game.Raw(), "48;2;") && strings.Contains(game.Raw(), "▄")
	})
	game.Type("\t" + enter)
	mode := game.AwaitMatch(`(Picture: [b-z]\w+) `) // any but auto
	game.Resize(70, 20)
	game.Await("the status line to move", func() bool { return strings.Contains(strings.Split(game.Text(), "\n")[19], "Enter") })
	game.Type(ctrlC)
	game.AwaitExit(0)

	for p, want := range map[*person]string{&ann: mode, new(s.person()): "Picture: auto"} {
		game := p.screen("play bro")
		game.Type(enter)
		game.AwaitText(want)
	}
}
