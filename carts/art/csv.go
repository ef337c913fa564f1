package art

import (
	"encoding/csv"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"strconv"
	"strings"

	"tty8/carts"
	"tty8/carts/art/tiled"
)

// EncodeCSV returns a layer of a map as a line of sprite numbers for each row.
func EncodeCSV(layer carts.Grid, target Target) (text []byte) {
	for p := range points(image.Rectangle{Max: target.Map}) {
		separator := byte(',')
		if p.X == target.Map.X-1 {
			separator = '\n'
		}
		text = append(strconv.AppendInt(text, int64(layer.At(p.X, p.Y)), 10), separator)
	}
	return text
}

func (im *importer) csv(path string) error {
	r, err := decodeFile(im.read, path, newCSVReader)
	if err != nil {
		return err
	}
	if err := im.beginMap(); err != nil {
		return err
	}
	var size image.Point
	endsInSeparator := false // as do all rows but the last, when they are copied from a .tmx file
	isLastEmpty := true
	for ; ; size.Y++ {
		row, err := r.Read()
		if err == io.EOF {
			break
		} else if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return &carts.LineError{Line: bad.Line, Err: bad.Err}
		}
		line, _ := r.FieldPos(0)
		if size.Y == 0 {
			size.X, endsInSeparator = len(row), len(row) > 1 && row[len(row)-1] == ""
		}
		if endsInSeparator && len(row) == size.X-1 {
			row = append(row, "")
		}
		isLastEmpty = isLastEmpty && row[len(row)-1] == ""
		if err := im.csvRow(row, size); err != nil {
			return &carts.LineError{Line: line, Err: err}
		}
	}
	if size.Y == 0 {
		return errors.New("it is empty")
	}
	if isLastEmpty && endsInSeparator {
		size.X--
	}
	im.finishMap(image.Rectangle{Max: size}, 1)
	return nil
}

// newCSVReader takes the separator from the first line, as spreadsheets choose it by locale.
func newCSVReader(text string) (*csv.Reader, error) {
	var lines strings.Builder
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "sep=") { // Excel's hint
			lines.WriteString(strings.TrimRight(strings.TrimLeft(line, " "), " \n"))
		}
		lines.WriteByte('\n')
	}
	r := csv.NewReader(strings.NewReader(lines.String()))
	r.FieldsPerRecord, r.ReuseRecord = -1, true
	first, _, _ := strings.Cut(strings.TrimLeft(lines.String(), "\n"), "\n")
	for _, separator := range " |\t,;" { // the last that occurs wins
		if strings.ContainsRune(first, separator) {
			r.Comma = separator
		}
	}
	r.TrimLeadingSpace = r.Comma != '\t'
	return r, nil
}

// csvRow takes row size.Y of a map whose first row had size.X fields.
func (im *importer) csvRow(row []string, size image.Point) error {
	for x, field := range row {
		tile, err := parseTile(field)
		if err == nil {
			err = im.setCell(im.Layer, image.Pt(x, size.Y), tile)
		}
		if err != nil {
			return fmt.Errorf("column %d: %w", x+1, err)
		}
	}
	if len(row) != size.X {
		return fmt.Errorf("this row has %d cells, and the first has %d", len(row), size.X)
	}
	return nil
}

// parseTile reads a sprite's number. An empty cell is blank, or -1 as Tiled writes it.
func parseTile(field string) (int, error) {
	field = strings.TrimSpace(field)
	if field == "" {
		return 0, nil
	}
	n, err := strconv.ParseFloat(field, 64) // as numpy and spreadsheets may write a whole number
	switch {
	case err != nil || n != math.Trunc(n) || n < math.MinInt32 || n > math.MaxUint32:
	case n == -1:
		return 0, nil
	case 0 <= n && n < 1<<28:
		return int(n), nil
	case tiled.GID(int64(n))<<4>>4 <= tiled.MaxCells:
		return 0, errFlipped
	}
	return 0, fmt.Errorf("%.20q is not a sprite's number", field)
}
