package lsp

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf16"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"tty8/carts/format/rewrite"
	"tty8/lua/names"
)

// A document is a file that the client has open. Its text takes the place of what is on disk.
type document struct {
	uri     uri.URI
	path    string
	lines   []string
	project *project
}

// realPath resolves the links among a file's folders, as a cart and a client may reach it in different ways.
func realPath(path string) string {
	if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		return filepath.Join(dir, filepath.Base(path))
	}
	return path
}

func linesOf(text string) []string {
	if rest, marked := strings.CutPrefix(text, "\ufeff"); marked {
		text = " " + rest // The client counts the byte order mark as a character, but decoding would drop it.
	}
	return strings.Split(rewrite.UnixLines(text), "\n")
}

func (d *document) text() string { return strings.Join(d.lines, "\n") }

// pos converts a client's position, which counts UTF-16 units. One past the end means the end.
func (d *document) pos(p protocol.Position) names.Pos {
	if last := len(d.lines) - 1; p.Line > uint32(last) {
		return names.Pos{Line: last, Byte: len(d.lines[last])}
	}
	line, units := d.lines[p.Line], uint32(0)
	for i, r := range line {
		if units >= p.Character {
			return names.Pos{Line: int(p.Line), Byte: i}
		}
		units += uint32(utf16.RuneLen(r))
	}
	return names.Pos{Line: int(p.Line), Byte: len(line)}
}

func utf16Length(text string) (units uint32) {
	for _, r := range text {
		units += uint32(utf16.RuneLen(r))
	}
	return units
}

func positionOf(f *names.File, at names.Pos) protocol.Position {
	line := f.Line(at.Line)
	return protocol.Position{Line: uint32(at.Line), Character: utf16Length(line[:min(at.Byte, len(line))])}
}

func rangeOf(f *names.File, from, to names.Pos) protocol.Range {
	return protocol.Range{Start: positionOf(f, from), End: positionOf(f, to)}
}

func nameRange(m *names.Mention) protocol.Range { return rangeOf(m.File, m.At, m.End()) }

func (s *server) document(u uri.URI) (*document, error) {
	if d := s.documents[realPath(u.FsPath())]; d != nil {
		return d, nil
	}
	return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "the document %q is not open", u)
}

func (s *server) didOpen(params *protocol.DidOpenTextDocumentParams) error {
	u := params.TextDocument.URI
	if u.IsZero() {
		return jsonrpc2.NewError(jsonrpc2.InvalidParams, "the document has no uri")
	}
	d := &document{uri: u, path: realPath(u.FsPath()), lines: linesOf(params.TextDocument.Text)}
	s.documents[d.path] = d
	s.refresh(d)
	return nil
}

func (s *server) didChange(params *protocol.DidChangeTextDocumentParams) error {
	d, err := s.document(params.TextDocument.URI)
	if err != nil {
		return err
	}
	lines := slices.Clone(d.lines) // so that a bad change leaves the document as it was
	for _, change := range params.ContentChanges {
		switch c := change.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			lines = linesOf(c.Text)
		case *protocol.TextDocumentContentChangePartial:
			edited := document{lines: lines}
			from, to := edited.pos(c.Range.Start), edited.pos(c.Range.End)
			if from.Compare(to) > 0 {
				return jsonrpc2.Errorf(jsonrpc2.InvalidParams, "a range on line %d ends before it starts", from.Line+1)
			}
			lines = slices.Replace(lines, from.Line, to.Line+1, linesOf(lines[from.Line][:from.Byte]+c.Text+lines[to.Line][to.Byte:])...)
		}
	}
	d.lines = lines
	s.refreshAfterEdit(d)
	return nil
}

func (s *server) didSave(*protocol.DidSaveTextDocumentParams) error {
	s.refresh(nil)
	return nil
}

func (s *server) didClose(params *protocol.DidCloseTextDocumentParams) error {
	d, err := s.document(params.TextDocument.URI)
	if err == nil {
		delete(s.documents, d.path)
		s.refresh(nil)
	}
	return err
}
