package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// decodeText reads a layer's data, which should hold count tiles.
func decodeText(text, encoding, compression string, count int) ([]GID, error) {
	switch encoding {
	case "csv":
		return decodeCSV(text)
	case "base64":
		return decodeBase64(text, compression, count)
	}
	return nil, fmt.Errorf("the encoding %.20q is not supported", encoding)
}

func decodeCSV(text string) (tiles []GID, err error) {
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		gid, err := strconv.ParseUint(field, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%.20q, after %d cells, is not a tile's number", field, len(tiles))
		}
		tiles = append(tiles, GID(gid))
	}
	return tiles, nil
}

func decodeBase64(text, compression string, count int) ([]GID, error) {
	const gidSize = 4
	data, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), ""))
	if err != nil {
		return nil, err
	}
	var r io.Reader = bytes.NewReader(data)
	switch compression {
	case "":
	case "gzip":
		r, err = gzip.NewReader(r)
	case "zlib":
		r, err = zlib.NewReader(r)
	default:
		return nil, fmt.Errorf("%.20s compression is not supported: choose another Tile Layer Format in the map's properties", compression)
	}
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(r, int64(count+1)*gidSize))
	}
	if err == nil && len(data)%gidSize != 0 {
		err = io.ErrUnexpectedEOF
	}
	if err != nil {
		return nil, fmt.Errorf("the data is damaged (%w)", err)
	}
	tiles := make([]GID, len(data)/gidSize)
	for i := range tiles {
		tiles[i] = GID(binary.LittleEndian.Uint32(data[i*gidSize:]))
	}
	return tiles, nil
}

// encodeCSV returns a chunk's tiles with a line for each row.
func encodeCSV(chunk Chunk) string {
	var text []byte
	for i, gid := range chunk.Tiles {
		if i > 0 {
			text = append(text, ',')
		}
		if i%chunk.Bounds.Dx() == 0 {
			text = append(text, '\n')
		}
		text = strconv.AppendUint(text, uint64(gid), 10)
	}
	return string(text) + "\n"
}
