package tiled

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"strings"

	"tty8/carts/art/jsonfile"
)

type jsonMap struct {
	Type        string          `json:"type"`
	Version     json.RawMessage `json:"version"` // a string, or in old files a number
	Orientation string          `json:"orientation"`
	Width       int             `json:"width"`
	Height      int             `json:"height"`
	TileWidth   int             `json:"tilewidth"`
	TileHeight  int             `json:"tileheight"`
	Infinite    bool            `json:"infinite"`
	Tilesets    []Tileset       `json:"tilesets"`
	Layers      []jsonLayer     `json:"layers"`
}

type jsonLayer struct {
	Type        string      `json:"type"`
	Name        string      `json:"name"`
	Visible     *bool       `json:"visible"`
	Opacity     float64     `json:"opacity"`
	OffsetX     float64     `json:"offsetx,omitempty"`
	OffsetY     float64     `json:"offsety,omitempty"`
	Encoding    string      `json:"encoding,omitempty"`
	Compression string      `json:"compression,omitempty"`
	Chunks      []jsonChunk `json:"chunks,omitempty"`
	Layers      []jsonLayer `json:"layers,omitempty"`
	jsonChunk
}

type jsonChunk struct {
	X      float64         `json:"x"` // an image layer's may have a fraction
	Y      float64         `json:"y"`
	Width  int             `json:"width"`
	Height int             `json:"height"`
	Data   json.RawMessage `json:"data"` // an array of numbers, or a string of base64
}

// DecodeJSON reads a .tmj file.
func DecodeJSON(text string) (*Map, error) {
	file, err := jsonfile.Decode[jsonMap](text)
	if err != nil {
		return nil, err
	}
	if file.Layers == nil {
		return nil, errors.New(`it is not a Tiled map: it has no "layers"`)
	}
	m := &Map{Orientation: file.Orientation, TileSize: image.Pt(file.TileWidth, file.TileHeight), Tilesets: file.Tilesets}
	return m, m.addJSONLayers(file.Layers, Layer{}, file.Infinite)
}

// DecodeTileset reads an external tileset, which is XML (.tsx) or JSON (.tsj).
func DecodeTileset(text string) (Tileset, error) {
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		return jsonfile.Decode[Tileset](text)
	}
	return decodeXML[Tileset](text)
}

func (m *Map) addJSONLayers(elements []jsonLayer, group Layer, infinite bool) (err error) {
	for _, e := range elements {
		layer := Layer{Name: e.Name, Hidden: group.Hidden || e.Visible != nil && !*e.Visible, Offset: group.Offset || e.OffsetX != 0 || e.OffsetY != 0}
		switch e.Type {
		case "group":
			err = m.addJSONLayers(e.Layers, layer, infinite)
		case "tilelayer":
			err = m.addJSONLayer(layer, e, infinite)
		default:
			m.OtherLayers = append(m.OtherLayers, e.Name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *Map) addJSONLayer(layer Layer, e jsonLayer, infinite bool) error {
	chunks := e.Chunks
	if len(chunks) == 0 && (!infinite || e.Data != nil) {
		chunks = []jsonChunk{e.jsonChunk}
	}
	for _, c := range chunks {
		err := m.addChunk(&layer, int(c.X), int(c.Y), c.Width, c.Height, func(count int) ([]GID, error) {
			var text string
			if json.Unmarshal(c.Data, &text) == nil {
				return decodeText(text, e.Encoding, e.Compression, count)
			}
			return decodeCSV(string(bytes.Trim(c.Data, "[]")))
		})
		if err != nil {
			return err
		}
	}
	m.Layers = append(m.Layers, layer)
	return nil
}

// EncodeJSON is [EncodeXML] for a .tmj file.
func EncodeJSON(m *Map) ([]byte, error) {
	size := m.Layers[0].Chunks[0].Bounds.Size()
	file := jsonMap{
		Type: "map", Version: []byte(`"` + formatVersion + `"`), Orientation: m.Orientation, Tilesets: m.Tilesets,
		Width: size.X, Height: size.Y, TileWidth: m.TileSize.X, TileHeight: m.TileSize.Y,
	}
	for _, layer := range m.Layers {
		file.Layers = append(file.Layers, jsonLayer{
			Type: "tilelayer", Name: layer.Name, Visible: new(true), Opacity: 1,
			jsonChunk: jsonChunk{Width: size.X, Height: size.Y, Data: []byte("[" + encodeCSV(layer.Chunks[0]) + "]")},
		})
	}
	data, err := json.Marshal(file)
	return append(data, '\n'), err
}
