package tiled

import (
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"tty8/carts"
)

// formatVersion is the version of Tiled's formats that is written.
const formatVersion = "1.10"

type xmlMap struct {
	XMLName     xml.Name   `xml:"map"`
	Version     string     `xml:"version,attr"`
	Orientation string     `xml:"orientation,attr"`
	Width       int        `xml:"width,attr"`
	Height      int        `xml:"height,attr"`
	TileWidth   int        `xml:"tilewidth,attr"`
	TileHeight  int        `xml:"tileheight,attr"`
	Infinite    int        `xml:"infinite,attr"`
	Tilesets    []Tileset  `xml:"tileset"`
	Layers      []xmlLayer `xml:",any"` // one list keeps layers and groups in order
}

type xmlLayer struct {
	XMLName xml.Name
	Name    string     `xml:"name,attr"`
	Width   float64    `xml:"width,attr"` // an object's may have a fraction
	Height  float64    `xml:"height,attr"`
	Visible string     `xml:"visible,attr,omitempty"`
	OffsetX float64    `xml:"offsetx,attr,omitempty"`
	OffsetY float64    `xml:"offsety,attr,omitempty"`
	Data    xmlData    `xml:"data"`
	Layers  []xmlLayer `xml:",any"`
}

type xmlData struct {
	Encoding    string     `xml:"encoding,attr"`
	Compression string     `xml:"compression,attr,omitempty"`
	Chunks      []xmlChunk `xml:"chunk"`
	Raw         string     `xml:",innerxml"` // for writing, as character data would have its line ends escaped
	xmlTiles
}

type xmlChunk struct {
	X      int `xml:"x,attr"`
	Y      int `xml:"y,attr"`
	Width  int `xml:"width,attr"`
	Height int `xml:"height,attr"`
	xmlTiles
}

type xmlTiles struct {
	Text  string `xml:",chardata"`
	Tiles []struct {
		GID GID `xml:"gid,attr"`
	} `xml:"tile"`
}

// decodeXML gives its errors as a *[carts.LineError].
func decodeXML[T xmlMap | Tileset](text string) (file T, err error) {
	d := xml.NewDecoder(strings.NewReader(text))
	// UTF-16 has been decoded already, and any other declared encoding matters only to names.
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return charmap.Windows1252.NewDecoder().Reader(r), nil }
	if err = d.Decode(&file); err == nil {
		return file, nil
	}
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = errors.New(syntax.Msg)
	}
	line, _ := d.InputPos()
	return file, &carts.LineError{Line: line, Err: fmt.Errorf("cannot read it as Tiled's XML: %w", err)}
}

// DecodeXML reads a .tmx file.
func DecodeXML(text string) (*Map, error) {
	file, err := decodeXML[xmlMap](text)
	if err != nil {
		return nil, err
	}
	m := &Map{Orientation: file.Orientation, TileSize: image.Pt(file.TileWidth, file.TileHeight), Tilesets: file.Tilesets}
	return m, m.addXMLLayers(file.Layers, Layer{}, file.Infinite != 0)
}

func (m *Map) addXMLLayers(elements []xmlLayer, group Layer, infinite bool) (err error) {
	for _, e := range elements {
		layer := Layer{Name: e.Name, Hidden: group.Hidden || e.Visible == "0", Offset: group.Offset || e.OffsetX != 0 || e.OffsetY != 0}
		switch e.XMLName.Local {
		case "group":
			err = m.addXMLLayers(e.Layers, layer, infinite)
		case "layer":
			err = m.addXMLLayer(layer, e, infinite)
		case "objectgroup", "imagelayer":
			m.OtherLayers = append(m.OtherLayers, e.Name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *Map) addXMLLayer(layer Layer, e xmlLayer, infinite bool) error {
	chunks := e.Data.Chunks
	if len(chunks) == 0 && !infinite {
		chunks = []xmlChunk{{Width: int(e.Width), Height: int(e.Height), xmlTiles: e.Data.xmlTiles}}
	}
	for _, c := range chunks {
		err := m.addChunk(&layer, c.X, c.Y, c.Width, c.Height, func(count int) (tiles []GID, err error) {
			if e.Data.Encoding != "" {
				return decodeText(c.Text, e.Data.Encoding, e.Data.Compression, count)
			}
			for _, tile := range c.Tiles {
				tiles = append(tiles, tile.GID)
			}
			return tiles, nil
		})
		if err != nil {
			return err
		}
	}
	m.Layers = append(m.Layers, layer)
	return nil
}

// EncodeXML returns a .tmx file. The map must have layers, each with one chunk of the same size.
func EncodeXML(m *Map) ([]byte, error) {
	size := m.Layers[0].Chunks[0].Bounds.Size()
	file := xmlMap{
		Version: formatVersion, Orientation: m.Orientation, Tilesets: m.Tilesets,
		Width: size.X, Height: size.Y, TileWidth: m.TileSize.X, TileHeight: m.TileSize.Y,
	}
	for _, layer := range m.Layers {
		file.Layers = append(file.Layers, xmlLayer{
			XMLName: xml.Name{Local: "layer"}, Name: layer.Name, Width: float64(size.X), Height: float64(size.Y),
			Data: xmlData{Encoding: "csv", Raw: encodeCSV(layer.Chunks[0])},
		})
	}
	data, err := xml.MarshalIndent(file, "", " ")
	return fmt.Appendf(nil, "%s%s\n", xml.Header, data), err
}
