package identity_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/bundled"
	"tty8/carts/format"
	"tty8/console"
	"tty8/console/identity"
	"tty8/console/machines"
	"tty8/console/replay"
	"tty8/console/saves"
)

const (
	p8      = "pico-8 cartridge\nversion 42\n__lua__\n"
	counter = "-- script: lua\npmem(0, pmem(0) + 1)\nfunction TIC() end\n"
	runs    = "pmem(0)"
)

// A player has a data folder, and carts in the current folder.
type player struct {
	*testing.T
	data string
}

func newPlayer(t *testing.T) player {
	t.Chdir(t.TempDir())
	return player{t, t.TempDir()}
}

func (p player) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p player) write(path, text string) {
	p.Helper()
	p.must(errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)))
}

func (p player) move(from, to string) {
	p.Helper()
	p.must(errors.Join(os.MkdirAll(filepath.Dir(to), 0o700), os.Rename(from, to)))
}

func (p player) read(path string) *carts.Cart {
	p.Helper()
	cart, err := format.Read(path)
	p.must(err)
	return cart
}

func (p player) console(cart *carts.Cart) console.Runner {
	machine, err := machines.For(cart)
	p.must(err)
	return console.New(machine)
}

// want starts the cart in a file, and checks the value of an expression.
func (p player) want(path, expression, want string) {
	p.Helper()
	p.wantOf(p.read(path), expression, want)
}

func (p player) wantOf(cart *carts.Cart, expression, want string) {
	p.Helper()
	p.wantOn(p.console(cart), cart, expression, want)
}

func (p player) wantOn(runner console.Runner, cart *carts.Cart, expression, want string) {
	p.Helper()
	defer runner.Close()
	store := saves.Open(p.data)
	all, err := store.Load()
	p.must(err)
	scope := identity.Resolve(cart, all, store)
	out, err := runner.Start(console.Setup{Cart: cart, Saves: scope.Saves})
	p.must(errors.Join(err, scope.Put(out.Saves)))
	out, err = runner.Eval(expression)
	p.must(errors.Join(err, scope.Put(out.Saves), store.Flush()))
	if got := strings.Join(out.Values, " "); got != want {
		p.Errorf("%s: %s is %q, want %q", cart.Name, expression, got, want)
	}
}

// functions returns code that has little in common with that for another word.
func functions(word string, n int) (code string) {
	for i := range n {
		code += fmt.Sprintf("function %s%d(%[1]s) return %[1]s * %[2]d + #%[1]s end\n", word, i)
	}
	return code
}

func TestProgressFollowsItsGame(t *testing.T) {
	for name, code := range map[string]string{
		"short": counter, "titled": "-- title: Ants\n" + counter, "long": counter + functions("ant", 300),
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.write("a/game.lua", code)
			p.want("a/game.lua", runs, "1")
			p.move("a/game.lua", "a/renamed.lua")
			p.want("a/renamed.lua", runs, "2")
			p.move("a", "b")
			p.want("b/renamed.lua", runs, "3")
			p.write("b/renamed.lua", code+"speed = 2 -- edited\n")
			p.want("b/renamed.lua", runs, "4")
			p.write("b/renamed.lua", code+"speed = 3 lives = 1\n")
			p.move("b/renamed.lua", "c/both.lua")
			p.want("c/both.lua", runs, "5")

			p.write("copy.lua", code+"speed = 3 lives = 1\n")
			p.want("copy.lua", runs, "1")
			p.want("c/both.lua", runs, "6")
			p.want("copy.lua", runs, "2")
			if os.Symlink("c", "link") == nil {
				p.want("link/both.lua", runs, "7")
			}
		})
	}
}

func TestAnotherGameAtTheOldPath(t *testing.T) {
	starter, err := bundled.Open("tic-platformer")
	if err != nil {
		t.Fatal(err)
	}
	base := starter.Code + "\npmem(0, pmem(0) + 1)\n"
	retitled := func(title string) string { return "-- title: " + title + "\n" + base + functions(title, 2) }
	for name, games := range map[string][2]string{
		"by title":             {"-- title: Ants\n" + counter + "ants = 1", "-- title: Bees\n" + counter + "bees = {}"},
		"by code":              {counter + functions("ant", 40), counter + functions("bee", 40)},
		"one starter":          {base + functions("ant", 40), base + functions("bee", 40)},
		"one starter, a title": {retitled("ant"), retitled("bee")},
	} {
		for _, order := range [][2]string{{"game.lua", "moved.lua"}, {"moved.lua", "game.lua"}} {
			t.Run(name, func(t *testing.T) {
				p := newPlayer(t)
				p.write("game.lua", games[0])
				p.want("game.lua", runs, "1")
				p.want("game.lua", runs, "2")
				p.move("game.lua", "moved.lua")
				p.write("game.lua", games[1])
				for _, want := range []map[string]string{{"game.lua": "1", "moved.lua": "3"}, {"game.lua": "2", "moved.lua": "4"}} {
					p.want(order[0], runs, want[order[0]])
					p.want(order[1], runs, want[order[1]])
				}
			})
		}
	}

	t.Run("a deleted game leaves nothing to another from its starter", func(t *testing.T) {
		p := newPlayer(t)
		p.write("a/game.lua", base+functions("ant", 5))
		p.want("a/game.lua", runs, "1")
		p.must(os.RemoveAll("a"))
		p.write("b/game.lua", base+functions("bee", 5))
		p.want("b/game.lua", runs, "1")
	})
}

func TestASimilarGameAtTheOldPath(t *testing.T) {
	for _, to := range []string{"b/g.lua", "far/far/away.lua"} {
		p := newPlayer(t)
		p.write("a/g.lua", counter)
		p.want("a/g.lua", runs, "1")
		p.want("a/g.lua", runs, "2")
		p.move("a/g.lua", to)
		p.write("a/g.lua", strings.Replace(counter, "+ 1", "+ 100", 1)+"lives = 3 function boss() return lives * 2 end")
		if to == "b/g.lua" && runtime.GOOS != "windows" {
			p.want("a/g.lua", runs, "100")
		} else {
			p.want("a/g.lua", "pmem(0) >= 100", "true")
		}
		p.want(to, runs, "3")
		p.want(to, runs, "4")
	}
}

func TestAShortCartIsEditedAndRenamedAtOnce(t *testing.T) {
	const before = "-- script: lua\npmem(0,pmem(0)+1)\nfunction TIC() cls(0) end\n"
	after := strings.Replace(before, "cls(0)", `cls(1) print("hi",10,10)`, 1)
	for _, c := range [][3]string{{"", "", "b/h.lua"}, {"-- title: Alpha\n", "-- title: Alpha 2\n", "a/g.lua"}} {
		p := newPlayer(t)
		p.write("a/g.lua", c[0]+before)
		p.want("a/g.lua", runs, "1")
		p.move("a/g.lua", c[2])
		p.write(c[2], c[1]+after)
		p.want(c[2], runs, "2")
	}
}

func TestCartsWithTheSameCodeMoveTogether(t *testing.T) {
	p := newPlayer(t)
	p.write("a/level1.lua", counter)
	p.write("a/level2.lua", counter)
	p.want("a/level1.lua", runs, "1")
	p.move("a", "b")
	p.want("b/level2.lua", runs, "1")
	p.want("b/level1.lua", runs, "2")
}

func TestCartsWithNoFile(t *testing.T) {
	p := newPlayer(t)
	pipe := func(code string) *carts.Cart {
		cart, err := format.ReadFrom("stdin", strings.NewReader(code))
		p.must(err)
		return cart
	}
	p.wantOf(pipe(counter+functions("ant", 40)), runs, "1")
	p.wantOf(pipe(counter+functions("bee", 40)), runs, "1")
	p.wantOf(pipe(counter+functions("ant", 42)), runs, "2")

	p.wantOf(&carts.Cart{Name: "untitled", Machine: "tic80", Code: counter}, runs, "1")
	p.write("saved.lua", counter)
	p.want("saved.lua", runs, "2")
}

func TestProgressOutlastsAServersMove(t *testing.T) {
	p := newPlayer(t)
	confined := func(root, name string) *carts.Cart {
		cart := p.read(filepath.Join(root, name))
		cart.Name, cart.Folder.Confined = name, true
		return cart
	}
	p.write("old/sub/game.lua", counter)
	p.write("old/copy.lua", counter)
	p.wantOf(confined("old", "sub/game.lua"), runs, "1")
	p.move("old", "new")
	p.wantOf(confined("new", "copy.lua"), runs, "1")
	p.wantOf(confined("new", "sub/game.lua"), runs, "2")
}

func TestANamedFileBelongsToItsFolder(t *testing.T) {
	p := newPlayer(t)
	reader := func(name string) string { return p8 + `reload(0x4300, 0, 1, "` + name + `")` }
	p.write("a/writer.p8", p8+`poke(0x4300, 7) cstore(0, 0x4300, 1, "save.p8")`)
	p.want("a/writer.p8", "1", "1")
	for path, c := range map[string][2]string{
		"b/other.p8": {"save.p8", "0"}, "b/writer.p8": {"save.p8", "0"}, "a/sub/deep.p8": {"save.p8", "0"},
		"a/reader.p8": {"SAVE", "7"}, "a/sub/up.p8": {"../save.p8", "7"},
	} {
		p.write(path, reader(c[0]))
		p.want(path, "@0x4300", c[1])
	}
	p.move("a", "moved")
	p.write("moved/new.p8", reader("save.p8")+" new = true")
	p.want("moved/new.p8", "@0x4300", "7")
	p.want("moved/reader.p8", `poke(0x4300, 8) cstore(0, 0x4300, 1, "save.p8")`, "")
	p.want("moved/new.p8", "@0x4300", "8")
	p.write("a/stranger.p8", p8+`function f(n) reload(n, 0, 1, "save.p8") end f(0x4300)`)
	p.want("a/stranger.p8", "@0x4300", "0")
}

func TestWhatACartStoredOutlastsEdits(t *testing.T) {
	p := newPlayer(t)
	const code = p8 + "-- title: Paint\nfunction keep() cstore() end\n__gfx__\n"
	p.write("a/paint.p8", code+"1234\n")
	p.want("a/paint.p8", "sset(0, 0, 9) sset(2, 0, 9) mset(3, 3, 77) keep()", "")
	for i := range 5 {
		p.write("a/paint.p8", fmt.Sprintf("%s1%d%[2]d4\n", code, i+4))
		p.want("a/paint.p8", "sget(0, 0), sget(1, 0), sget(2, 0), mget(3, 3), keep()", fmt.Sprintf("9 %d %[1]d 77", i+4))
	}
	if files, _ := os.ReadDir(filepath.Join(p.data, "saves")); len(files) != 2 {
		t.Errorf("want a save and a record, got %v", files)
	}
	p.write("a/viewer.p8", p8+`reload(0, 0, 1, "paint.p8")`)
	p.want("a/viewer.p8", "sget(0, 0)", "9")
	p.move("a/paint.p8", "b/moved.p8")
	p.want("b/moved.p8", "mget(3, 3)", "77")
	p.write("a/paint.p8", p8+"-- title: Other\nother = true\n")
	p.want("a/paint.p8", "mget(3, 3)", "0")
}

func TestARecordingReplaysAnywhere(t *testing.T) {
	p := newPlayer(t)
	p.write("game.lua", counter)
	p.want("game.lua", runs, "1")
	cart := p.read("game.lua")
	recorder := replay.NewRecorder(p.console(cart))
	p.wantOn(recorder, cart, runs, "2")
	script, err := replay.ReadScript("game.rec", recorder.Encode())
	p.must(err)
	p.write("elsewhere/copy.lua", counter)
	cart = p.read("elsewhere/copy.lua")
	p.wantOn(replay.NewReplay(p.console(cart), script), cart, runs, "2")
}

// The files in testdata are from the first release, which ran each cart twice in /tmp/tty8-fixture.
func TestTheFirstReleasesSaves(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the ids come from a Unix path")
	}
	testdata, _ := filepath.Abs("testdata")
	p := newPlayer(t)
	p.must(os.CopyFS(p.data, os.DirFS(testdata)))
	p.must(os.CopyFS(".", os.DirFS(testdata)))
	inPlace := p.read("count.lua")
	inPlace.Folder.Path = "/tmp/tty8-fixture"

	text, _ := os.ReadFile("count.rec")
	script, err := replay.ReadScript("count.rec", text)
	p.must(err)
	p.wantOn(replay.NewReplay(p.console(inPlace), script), inPlace, runs, "3")

	recorder := replay.NewRecorder(p.console(inPlace))
	p.wantOn(recorder, inPlace, runs, "3")
	script, err = replay.ReadScript("new.rec", recorder.Encode())
	p.must(err)
	p.wantOn(replay.NewReplay(p.console(inPlace), script), p.read("count.lua"), runs, "3")

	p.want("count.lua", runs, "4")
	p.wantOf(inPlace, runs, "1")

	piped, err := format.ReadFrom("stdin", strings.NewReader(counter))
	p.must(err)
	p.wantOf(piped, runs, "3")

	p.want("store.p8", "@0x4300, @1", "3 30")
	text, _ = os.ReadFile("store.p8")
	p.write("store.p8", string(text)+"__gfx__\n5\n")
	p.want("store.p8", "@0x4300, @1, @0", "4 40 5")

	p.write("other/stranger.p8", p8+`reload(0x4300, 0, 1, "save.p8")`)
	p.want("other/stranger.p8", "@0x4300", "0")
	p.write("neighbour.p8", p8+`x = 1 reload(0x4400, 0, 1, "save.p8") function _draw() cls() end`)
	p.want("neighbour.p8", "@0x4400", "4")
}

func BenchmarkResolve(b *testing.B) {
	store := saves.Open(b.TempDir())
	defer store.Flush()
	cart := &carts.Cart{Name: "game.lua", Code: functions("ant", 1200)} // 64 kB
	update := console.DiffSave(nil, []byte{1}, 1)
	identity.Resolve(cart, nil, store).Put(map[string]console.SaveUpdate{console.FileSave{Kind: "test"}.ID(): update})
	all, _ := store.Load()
	for b.Loop() {
		identity.Resolve(cart, all, nil)
	}
}
