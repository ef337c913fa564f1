package tilemap

import "testing"

func TestImportAsksWhichLayerWhenTheyOverlap(t *testing.T) {
	r := openLevel(t)
	r.Files["level.tmx"] = []byte(`<map><layer name="back" width="2" height="1"><data encoding="csv">3,3</data></layer>
		<layer name="front" width="2" height="1"><data encoding="csv">0,8</data></layer></map>`)
	r.Press("I")
	if err := r.Answer("level"); err != nil {
		t.Fatal(err)
	}
	r.Pick("front")
	wantRow(t, r, 0, 0, 7, 1, 1)
	if r.UndoAll() != 1 {
		t.Error("the import took more than one step")
	}
}
