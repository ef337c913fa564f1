package editor

import (
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/console/machines"
	"tty8/tui/editor/document"
	"tty8/tui/editor/layout"
)

// headerLines is how far down a header is looked for, as that is done for every key.
const headerLines = 40

// machineHeader returns the machine that a document's code names, if any, and the end of that line.
func machineHeader(doc *document.Document) (name string, end document.Pos) {
	lines := doc.Lines()
	lines = lines[:min(len(lines), headerLines)]
	named := func(code string) string { return (&carts.Cart{Code: code}).Header("machine") }
	if name = named(strings.Join(lines, "\n")); name != "" {
		n := max(slices.IndexFunc(lines, func(line string) bool { return named(line) == name }), 0)
		end = document.Pos{Line: n}.After(lines[n])
	}
	return name, end
}

// followMachine makes new panes if a paste, or undoing one, has changed the document's machine.
func (e *Editor) followMachine() {
	if s := e.session; s.doc.Machine().Name != s.machine.Name {
		e.openSession(s.doc, s.file)
	}
}

// followHeader moves the cart, with its history, to a machine that its header has just come to name.
func (e *Editor) followHeader() {
	s := e.session
	if s.noticed.revision == s.doc.CodeRevision()+s.doc.AssetRevision() {
		return
	}
	name, end := machineHeader(s.doc)
	if name == s.header {
		return
	}
	s.header = name
	machine, err := machines.Named(name)
	if err != nil || machine.Name == s.machine.Name { // It may be half typed.
		return
	}
	// Other consoles' carts have parts and defaults that only their own formats can convert.
	if !format.IsOwn(&carts.Cart{Machine: machine.Name}) || !format.IsOwn(&carts.Cart{Machine: s.machine.Name}) {
		e.Say("To change to " + machine.Name + ", save the cart and open it again")
		return
	}
	s.doc.SetMachine(machine)
	e.openSession(s.doc, s.file)
	e.session.panes[layout.Code].Reveal(document.Place{Part: document.Code, Pos: end})
	e.Say("The machine is now " + machine.Name)
}

// restoreHeader names the machine in code that would otherwise be saved as another's, as after a
// listing has been pasted over a blank cart.
func (s *session) restoreHeader() { restoreHeader(s.doc) }

func restoreHeader(doc *document.Document) {
	cart := &carts.Cart{Code: doc.Code(), Machine: doc.Machine().Name}
	if cart.Header("machine") != "" || !format.IsOwn(cart) {
		return
	}
	if line := machines.MissingHeader(cart.Code, doc.Machine()); line != "" {
		doc.Replace(document.Pos{}, document.Pos{}, line)
	}
}
