// Package tiled reads and writes the tile layers of Tiled's maps, as XML (.tmx) and as JSON (.tmj).
package tiled

import (
	"fmt"
	"image"
	"iter"
)

// MaxCells is the most cells that a map may have, over all of its layers.
const MaxCells = 1 << 21

// A Map is the part of a Tiled map that concerns tiles.
type Map struct {
	Orientation string
	TileSize    image.Point
	Tilesets    []Tileset
	Layers      []Layer  // from the bottom, with groups flattened
	OtherLayers []string // the names of object and image layers

	cells int
}

// A Tileset gives meaning to the global ids from its FirstGID up to the next tileset's.
type Tileset struct {
	FirstGID   GID    `xml:"firstgid,attr" json:"firstgid"`
	Source     string `xml:"source,attr,omitempty" json:"source,omitempty"` // the file that has the other fields
	Name       string `xml:"name,attr" json:"name"`
	TileWidth  int    `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight int    `xml:"tileheight,attr" json:"tileheight"`
	TileCount  int    `xml:"tilecount,attr" json:"tilecount"`
	Columns    int    `xml:"columns,attr" json:"columns"`
	Spacing    int    `xml:"spacing,attr,omitempty" json:"spacing"`
	Margin     int    `xml:"margin,attr,omitempty" json:"margin"`
	Image      `xml:"image"`
}

// An Image is a tileset's picture.
type Image struct {
	Path   string `xml:"source,attr" json:"image"`
	Width  int    `xml:"width,attr" json:"imagewidth"`
	Height int    `xml:"height,attr" json:"imageheight"`
}

// A Layer is a tile layer. That of a finite map has one chunk.
type Layer struct {
	Name   string
	Hidden bool // itself, or by its group
	Offset bool // it is drawn shifted, likewise
	Chunks []Chunk
}

// A Chunk is a rectangle of cells.
type Chunk struct {
	Bounds image.Rectangle
	Tiles  []GID // row by row
}

// A GID is a tile's global id, with flags in its top bits. 0 is an empty cell.
type GID uint32

// IsFlipped reports whether the tile is flipped or rotated.
func (g GID) IsFlipped() bool { return g>>28 != 0 && g<<4 != 0 }

// IsEmpty reports whether there is no tile, whatever the flags.
func (g GID) IsEmpty() bool { return g<<4 == 0 }

// Tiles yields the cells that are not empty.
func (l Layer) Tiles() iter.Seq2[image.Point, GID] {
	return func(yield func(image.Point, GID) bool) {
		for _, chunk := range l.Chunks {
			width := chunk.Bounds.Dx()
			for i, gid := range chunk.Tiles {
				if !gid.IsEmpty() && !yield(chunk.Bounds.Min.Add(image.Pt(i%width, i/width)), gid) {
					return
				}
			}
		}
	}
}

// addChunk appends a chunk to a layer. It checks the size first, as decode may decompress that much.
func (m *Map) addChunk(layer *Layer, x, y, width, height int, decode func(count int) ([]GID, error)) error {
	if min(width, height) < 0 || max(width, height, x, -x, y, -y) > MaxCells || min(x, y) < -MaxCells || int64(width)*int64(height) > int64(MaxCells-m.cells) {
		return fmt.Errorf("layer %q: %dx%d cells at %d,%d are too many or too far: a map may have %d in all", layer.Name, width, height, x, y, MaxCells)
	}
	m.cells += width * height
	tiles, err := decode(width * height)
	if err == nil && len(tiles) != width*height {
		err = fmt.Errorf("the data does not have the %dx%d cells that it should", width, height)
	}
	if err != nil {
		return fmt.Errorf("layer %q: %w", layer.Name, err)
	}
	layer.Chunks = append(layer.Chunks, Chunk{image.Rect(x, y, x+width, y+height), tiles})
	return nil
}
