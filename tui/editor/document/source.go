package document

import (
	"slices"
	"strings"

	"tty8/carts/annotation"
	"tty8/carts/format"
)

// A Source is the code of one file: the cart's own, or a file that it includes.
type Source struct {
	doc      *Document
	path     string
	lines    []string
	size     int // in bytes
	revision int
	watchers []func(TextChange)

	// The rest is for an included file.
	stored   Stored
	named    bool    // by the code
	loaded   *Source // the cart that it is or belongs to, if that is one which the document's loads
	differs  bool    // from stored.Code, as of the revision compared
	compared int
}

// Stored is an included file as it was last read or written.
type Stored struct {
	Data        []byte // nil if there is no such file
	Code        string
	LinesBefore int // of the file, above the code
}

func (d *Document) newSource(path, code string) *Source {
	return &Source{doc: d, path: path, lines: strings.Split(code, "\n"), size: len(code)}
}

// Path returns the path from the cart's folder, with "/". It is empty for the cart's own code.
func (s *Source) Path() string { return s.path }

// IsOwn reports whether this is the cart's own code.
func (s *Source) IsOwn() bool { return s == s.doc.Source }

// Document returns the document that the source is a part of.
func (s *Source) Document() *Document { return s.doc }

// FileName returns what errors call the file.
func (s *Source) FileName() string {
	if s.IsOwn() {
		return s.doc.Name()
	}
	return format.RelativeName(s.doc.assets, s.path)
}

// Revision grows with every change to this source.
func (s *Source) Revision() int { return s.revision }

// End returns the position after the last byte.
func (s *Source) End() Pos { return s.Clamp(Pos{Line: len(s.lines)}) }

// Place returns a position in this source as a place in the document.
func (s *Source) Place(at Pos) Place { return Place{Part: Code, Path: s.path, Pos: at} }

// Unsaved reports whether the source's file is out of date. For the cart's, changes to assets count.
func (s *Source) Unsaved() bool {
	if s.IsOwn() {
		return s.doc.history.version != s.doc.history.saved
	}
	if s.compared != s.revision {
		s.compared, s.differs = s.revision, s.size != len(s.stored.Code) || s.Code() != s.stored.Code
	}
	return s.differs
}

// Stored returns an included file as it was last read or written.
func (s *Source) Stored() Stored { return s.stored }

// SetStored records what an included file holds. It does not change the code.
func (s *Source) SetStored(stored Stored) { s.stored, s.compared = stored, -1 }

// Encode returns the bytes that an included file would have if it were saved.
func (s *Source) Encode() ([]byte, error) {
	return format.EncodeIncluded(s.FileName(), s.stored.Data, s.Code())
}

// overlay returns the included files that have unsaved changes, as they would be saved.
func (d *Document) overlay() map[string][]byte {
	var files map[string][]byte
	for _, s := range d.included {
		if !s.Unsaved() {
			continue
		}
		data, err := s.Encode()
		if err != nil { // The code does not fit the file's format, which saving reports.
			data = []byte(s.Code())
		}
		if files == nil {
			files = map[string][]byte{}
		}
		files[s.path] = data
	}
	return files
}

// Sources returns the cart's own code and then [Document.Included].
func (d *Document) Sources() []*Source { return append([]*Source{d.Source}, d.Included()...) }

// Included returns the files that the code names, and then any others that are of a loaded cart or are unsaved.
func (d *Document) Included() []*Source {
	return slices.DeleteFunc(slices.Clone(d.included), func(s *Source) bool { return !s.named && s.loaded == nil && !s.Unsaved() })
}

// SourceAt returns the source that has a [Source.Path], or nil.
func (d *Document) SourceAt(path string) *Source {
	if path == "" {
		return d.Source
	}
	if i := slices.IndexFunc(d.included, func(s *Source) bool { return s.path == path }); i >= 0 {
		return d.included[i]
	}
	return nil
}

// Include adds a file that the document does not have yet. Its code differs from the stored code if
// it is recovered work. This is not an undo step.
func (d *Document) Include(path, code string, stored Stored) *Source {
	s := d.newSource(path, code)
	s.SetStored(stored)
	d.included = append(d.included, s)
	d.codeRevision++
	return s
}

// SetNamed says which included files the code names, in its order. It forgets the others, unless
// they are of a loaded cart, are unsaved, or the undo history may refer to them.
func (d *Document) SetNamed(named []*Source) {
	before := d.Included()
	others := slices.DeleteFunc(slices.Clone(d.included), func(s *Source) bool {
		s.named = slices.Contains(named, s)
		return s.named || s.revision == 0 && s.loaded == nil && !s.Unsaved()
	})
	d.included = slices.Concat(named, others)
	if !slices.Equal(before, d.Included()) {
		d.codeRevision++
	}
}

// MovePaths replaces the path of each included file, for a cart that has moved to another folder.
func (d *Document) MovePaths(move func(path string) string) {
	for _, s := range d.included {
		s.path = move(s.path)
	}
	d.codeRevision++
}

// WatchSources has f called after every change to the code of any source.
func (d *Document) WatchSources(f func(TextChange)) { d.watchers = append(d.watchers, f) }

// CodeSize returns the bytes of code in all sources.
func (d *Document) CodeSize() int {
	size := d.size
	for _, s := range d.included {
		size += s.size
	}
	return size
}

// AllCode returns the code of every source, one after another.
func (d *Document) AllCode() string {
	var codes []string
	for _, s := range d.Sources() {
		codes = append(codes, s.Code())
	}
	return strings.Join(codes, "\n")
}

// AnimationSource returns the source that has the block of sprite animations, or else the cart's own.
func (d *Document) AnimationSource() *Source {
	for _, s := range d.Sources() {
		if annotation.HasAnimations(s.Code()) {
			return s
		}
	}
	return d.Source
}
