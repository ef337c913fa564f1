package editor

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/art"
	"tty8/console"
)

// linkedArt is the art from the files that the open cart's header names.
type linkedArt struct {
	codeRevision, assetRevision int    // of the document, when it was last checked
	cartPath                    string // likewise
	paths                       []string
	art                         console.LinkedArt

	watched []string
	unwatch context.CancelFunc
}

// followArt keeps the document's art the same as that of the files that its header names. It takes
// back an edit to such art, which the next run would not have.
func (s *openCart) followArt() {
	l := &s.linked
	if revision := s.doc.CodeRevision() + 1; revision != l.codeRevision || s.file.Path() != l.cartPath { // + 1, as 0 means never
		var paths []string
		for _, link := range art.Links(&carts.Cart{Code: s.doc.Code()}) {
			paths = append(paths, link.Key+": "+link.Path)
		}
		changed := !slices.Equal(paths, l.paths) || s.file.Path() != l.cartPath
		l.codeRevision, l.cartPath, l.paths = revision, s.file.Path(), paths
		if changed {
			s.readArt()
		}
	}
	if l.assetRevision != s.doc.AssetRevision() && s.doc.ApplyLinked(l.art) {
		s.Warn(fmt.Errorf("that art comes from a file that the header names (%s): change it there, or delete the comment", strings.Join(l.paths, ", ")))
	}
	l.assetRevision = s.doc.AssetRevision()
}

// readArt reads the linked files into the document, and watches them.
func (s *openCart) readArt() {
	cart := s.doc.Cart()
	s.watchArt(art.Files(cart))
	s.linked.art = console.LinkedArt{}
	linked, err := console.LinkArt(s.machine, cart)
	if err != nil {
		s.Warn(err)
		return
	}
	s.linked.art = linked
	s.doc.ApplyLinked(linked)
}

func (s *openCart) watchArt(files []string) {
	l := &s.linked
	var paths []string
	for _, file := range files {
		paths = append(paths, filepath.Join(filepath.Dir(s.file.Path()), file))
	}
	if s.config.Watch == nil || s.shared.typing || slices.Equal(paths, l.watched) {
		return
	}
	if l.unwatch != nil {
		l.unwatch()
	}
	ctx, stop := context.WithCancel(s.ctx)
	l.watched, l.unwatch = paths, stop
	saved := func() {
		s.Say("Took in changes to the cart's art from another program")
		s.readArt()
	}
	if len(paths) > 0 {
		// A folder that cannot be watched cannot be read, and readArt says so.
		s.Go(func(context.Context) { _ = s.config.Watch(ctx, paths, func() { s.Post(saved) }) })
	}
}
