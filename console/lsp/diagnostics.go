package lsp

import (
	"errors"
	"maps"
	"reflect"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"tty8/carts/format"
)

// publishDiagnostics sends those of the document that has just been opened or edited, if any, and of
// each other file whose diagnostics have changed.
func (s *server) publishDiagnostics(edited *document) {
	current := map[string][]protocol.Diagnostic{}
	for _, p := range inOrder(s.projects) {
		for path, found := range p.diagnostics() {
			if d := s.documents[path]; d == nil && current[path] == nil || d != nil && d.project == p {
				current[path] = found
			}
		}
	}
	changed := map[string]bool{}
	for _, path := range slices.Concat(slices.Collect(maps.Keys(current)), slices.Collect(maps.Keys(s.published))) {
		if !reflect.DeepEqual(current[path], s.published[path]) {
			changed[path] = true
		}
	}
	if edited != nil {
		changed[edited.path] = true
	}
	for _, path := range slices.Sorted(maps.Keys(changed)) {
		s.notify(protocol.MethodTextDocumentPublishDiagnostics, &protocol.PublishDiagnosticsParams{
			URI: s.uriOf(path), Diagnostics: append([]protocol.Diagnostic{}, current[path]...),
		})
	}
	s.published = current
}

func (s *server) uriOf(path string) uri.URI {
	if d := s.documents[path]; d != nil {
		return d.uri
	}
	return uri.File(path)
}

// diagnostics returns a project's, by path.
func (p *project) diagnostics() map[string][]protocol.Diagnostic {
	found := map[string][]protocol.Diagnostic{}
	add := func(path string, where protocol.Range, severity protocol.DiagnosticSeverity, message string) {
		if where.Start == where.End { // as for an #include, whose line is blank in the index
			where.End = protocol.Position{Line: where.Start.Line + 1}
		}
		found[path] = append(found[path], protocol.Diagnostic{
			Range: where, Severity: severity, Source: protocol.NewOptional("tty8"), Message: protocol.String(message),
		})
	}
	if e, ok := errors.AsType[*format.Error](p.fault); ok {
		at := protocol.Position{Line: uint32(max(e.Line-1, 0))}
		add(p.path, protocol.Range{Start: at, End: at}, protocol.DiagnosticSeverityError, e.Err.Error())
	} else if p.fault != nil {
		add(p.path, protocol.Range{}, protocol.DiagnosticSeverityError, errors.Unwrap(p.fault).Error())
	}
	for _, problem := range p.problems {
		severity := protocol.DiagnosticSeverityError
		if problem.Warning {
			severity = protocol.DiagnosticSeverityWarning
		}
		add(p.pathOf(problem.File), rangeOf(problem.File, problem.From, problem.To), severity, problem.Message)
	}
	return found
}
