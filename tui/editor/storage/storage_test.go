package storage

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/console/machines/o8"
	"tty8/tui/editor/document"
)

const original = "a = 1\r\nb = 2\r\nc = 3\r\n"

// A fixture is a cart's file, open in an editor.
type fixture struct {
	*File
	t     *testing.T
	store Workspace
	path  string
	doc   *document.Document
}

func newFixture(t *testing.T) *fixture {
	dir := Local{}.Abs(t.TempDir())
	d := &fixture{t: t, store: Workspace{Files: Local{}, RecoveryDir: filepath.Join(dir, "recovery")}, path: filepath.Join(dir, "cart.lua")}
	d.otherSaves(original)
	file, cart, err := d.store.Open(d.path)
	d.must(err)
	d.use(file, cart)
	return d
}

func (d *fixture) use(file *File, cart *carts.Cart) {
	d.File, d.doc = file, file.NewDocument(cart, o8.Machine())
	d.t.Cleanup(func() { file.Close() })
}

func (d *fixture) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *fixture) otherSaves(text string) { d.must(os.WriteFile(d.path, []byte(text), 0o600)) }

func (d *fixture) edit(old, new string) {
	d.doc.Begin()
	d.doc.SetCode(strings.Replace(d.doc.Code(), old, new, 1))
	d.ScheduleRecovery(d.doc, func(error) {})
}

func (d *fixture) paint() {
	d.doc.Edit(carts.Patch{Cells: map[carts.Spot]byte{{Surface: carts.Sheet}: 7}})
}

func (d *fixture) onDisk() *carts.Cart {
	d.t.Helper()
	cart, err := format.Read(d.path)
	d.must(err)
	return cart
}

func TestSavingAnUnchangedCartGivesTheSameBytes(t *testing.T) {
	d := newFixture(t)
	d.paint()
	d.doc.Undo()
	d.must(d.Save(d.doc))
	if got := string(d.onDisk().Source); got != original {
		t.Errorf("the file is %q", got)
	}
}

func TestTheirCodeAndOurSpritesAreBothKept(t *testing.T) {
	d := newFixture(t)
	d.paint()
	d.otherSaves("a = 1\nb = 20\nc = 3\n")
	d.must(d.Save(d.doc))
	if cart := d.onDisk(); !strings.Contains(cart.Code, "b = 20") || cart.Sheet.At(0, 0) != 7 || d.doc.Modified() || !d.doc.Cart().Equal(cart) {
		t.Errorf("the file is %s", cart.Source)
	}
}

func TestAConflictChangesNothingUntilASideIsChosen(t *testing.T) {
	const theirs = "a = 'theirs'\nb = 2\nc = 30\n"
	for side, want := range map[Side]string{Ours: "a = 'ours'\nb = 2\nc = 30\n", Theirs: theirs} {
		d := newFixture(t)
		d.edit("1", "'ours'")
		d.otherSaves(theirs)
		err := d.Save(d.doc)
		conflict, ok := errors.AsType[*Conflict](err)
		if !ok || d.onDisk().Code != theirs || !strings.Contains(d.doc.Code(), "c = 3\n") {
			t.Fatalf("saving gives %v and leaves %q", err, d.onDisk().Code)
		}
		err = d.Resolve(d.doc, conflict, side)
		d.must(errors.Join(err, d.Save(d.doc)))
		if got := d.onDisk().Code; got != want {
			t.Errorf("side %d leaves %q", side, got)
		}
	}
}

func TestAFileThatIsDamagedOrGone(t *testing.T) {
	d := newFixture(t)
	d.otherSaves("--[[ tty8:format 99 ]]\n")
	if conflict, ok := errors.AsType[*Conflict](d.Save(d.doc)); !ok || conflict.Unreadable == nil {
		t.Fatalf("the conflict is %v", conflict)
	}
	d.must(os.Remove(d.path))
	d.Sync(d.doc)
	if !d.doc.Modified() {
		t.Error("the only copy counts as saved")
	}
	d.must(d.Save(d.doc))
	if got := string(d.onDisk().Source); got != original {
		t.Errorf("the file is %q", got)
	}
}

func TestANewCartNeverReplacesAnotherUnasked(t *testing.T) {
	d := newFixture(t)
	d.use(d.store.New(""), &carts.Cart{Code: "new = true\n"})
	if err := d.Save(d.doc); !errors.Is(err, ErrUntitled) {
		t.Errorf("Save gives %v", err)
	}
	if err := d.SaveAs(d.doc, d.path, Consent{}); !errors.Is(err, ErrExists) || d.Path() != "" {
		t.Errorf("SaveAs gives %v", err)
	}
	d.must(d.SaveAs(d.doc, d.path, Consent{Replace: true}))
	if d.onDisk().Code != "new = true\n" || d.Path() != d.path {
		t.Errorf("the file is %q", d.onDisk().Code)
	}
}

func TestAFailedSaveKeepsTheWork(t *testing.T) {
	d := newFixture(t)
	d.edit("1", "10")
	d.must(os.Chmod(d.path, 0o400))
	if err := d.Save(d.doc); err == nil || !d.doc.Modified() {
		t.Fatalf("saving gives %v", err)
	}
	d.must(d.Close())
	if len(d.store.RecoveryFiles()) != 1 {
		t.Error("nothing is left to recover")
	}
}

func TestRecovery(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newFixture(t)
		d.paint()
		d.edit("1", "[[unfinished \xff")
		time.Sleep(2 * time.Second)
		synctest.Wait()
		if len(d.store.RecoveryFiles()) != 0 {
			t.Fatal("an open editor's work is offered")
		}
		d.recovery.lock.Unlock() // as when the process is killed
		d.otherSaves("a = 1\nb = 2\nc = 30\n")

		left := d.store.RecoveryFiles()
		if len(left) != 1 || left[0].Path != d.path || !left[0].Cart.Equal(d.doc.Cart()) {
			t.Fatalf("the leftovers are %+v", left)
		}
		d.use(left[0].Recover(), left[0].Cart)
		d.edit("[[unfinished \xff", "10")
		d.must(d.Save(d.doc))
		d.must(d.Close())
		files, _ := os.ReadDir(d.store.RecoveryDir)
		if cart := d.onDisk(); cart.Code != "a = 10\nb = 2\nc = 30\n" || cart.Sheet.At(0, 0) != 7 || len(files) > 0 {
			t.Errorf("the file is %s, with %v left over", cart.Source, files)
		}
	})
}

func TestAPanicInARecoveryWriteIsItsFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newFixture(t)
		d.recovery.writer = func(string, []byte) error { panic("a bug") }
		d.paint()
		written := make(chan error, 1)
		d.ScheduleRecovery(d.doc, func(err error) { written <- err })
		if err := <-written; err == nil || !strings.Contains(err.Error(), "a bug") {
			t.Errorf("the failure is %v", err)
		}
	})
}

func TestColoursAndLayersAreRecoveredAndMerged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newFixture(t)
		d.doc = document.New(d.onDisk(), o8.O16())
		d.doc.Recolor(20, 0)
		d.doc.Edit(carts.Patch{Cells: map[carts.Spot]byte{{Surface: carts.MapLayer(2)}: 200}})
		d.ScheduleRecovery(d.doc, func(error) {})
		time.Sleep(2 * time.Second)
		synctest.Wait()
		d.recovery.lock.Unlock()
		d.otherSaves(original + "--[[ tty8:palette\n3: 123456\n]]\n--[[ tty8:map 1x1\n0: 09\n]]\n")

		left := d.store.RecoveryFiles()[0]
		d.use(left.Recover(), left.Cart)
		d.doc = d.NewDocument(left.Cart, o8.O16())
		d.must(d.Save(d.doc))
		d.must(d.Close())
		cart, colors := d.onDisk(), d.doc.Palette()
		if !cart.Equal(d.doc.Cart()) || colors[3] != 0x123456 || colors[20] != 0 || cart.Maps[0].At(0, 0) != 9 || cart.Maps[2].At(0, 0) != 200 {
			t.Errorf("the file is %s", cart.Source)
		}
	})
}

func TestRecoveryFormat1StillReads(t *testing.T) {
	store := Workspace{Files: Local{}, RecoveryDir: t.TempDir()}
	if err := os.CopyFS(store.RecoveryDir, os.DirFS("testdata/format1")); err != nil {
		t.Fatal(err)
	}
	left := store.RecoveryFiles()
	if len(left) != 1 {
		t.Fatalf("there are %d leftovers", len(left))
	}
	want, err := format.Read("testdata/format1/work.lua")
	if err != nil || left[0].Path != "/games/work.lua" || !left[0].Cart.Equal(want) || left[0].base.Code != "old = 1\n" {
		t.Errorf("the leftover is %+v (%v)", left[0], err)
	}
	file := left[0].Recover()
	defer file.Close()
	if doc := file.NewDocument(left[0].Cart, o8.Machine()); !doc.Modified() || !doc.Cart().Equal(want) {
		t.Errorf("the recovered cart is %+v, and Modified is %v", doc.Cart(), doc.Modified())
	}
}

// slowFiles lets another editor begin its save just before each write.
type slowFiles struct {
	Local
	beforeWrite func()
}

func (f slowFiles) Write(path string, data []byte) error {
	f.beforeWrite()
	return f.Local.Write(path, data)
}

func TestTwoEditorsSavingAtOnceKeepBothEdits(t *testing.T) {
	d := newFixture(t)
	other := &fixture{t: t}
	file, cart, err := d.store.Open(d.path)
	d.must(err)
	other.use(file, cart)
	d.edit("a = 1", "a = 10")
	other.edit("c = 3", "c = 30")

	saved := make(chan error, 1)
	d.workspace.Files = slowFiles{beforeWrite: func() {
		go func() { saved <- other.Save(other.doc) }()
		time.Sleep(100 * time.Millisecond) // enough for a save that does not wait
	}}
	d.must(d.Save(d.doc))
	d.must(<-saved)
	if got := d.onDisk().Code; got != "a = 10\nb = 2\nc = 30\n" {
		t.Errorf("the file is %q", got)
	}
}
