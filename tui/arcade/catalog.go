package arcade

import (
	"os"
	"path"
	"path/filepath"

	"tty8/carts"
	"tty8/console/catalog"
	"tty8/tui/arcade/datadir"
)

// withIndex gives a folder that everyone shares an index in the data folder.
func withIndex(folder *catalog.Folder, data *datadir.Dir, name string) *catalog.Folder {
	cache := data.Store("cache")
	return folder.WithIndex(filepath.Join(cache.Path(), name), func(_ string, index []byte) error { return cache.Write(name, index) })
}

// hostedFolder returns the host's carts. Each reaches only the files in its own folder and below.
func hostedFolder(dir string, data *datadir.Dir) *catalog.Folder {
	near := func(file string) carts.Folder {
		return carts.Folder{Path: filepath.Join(dir, path.Dir(file)), Confined: true}
	}
	return withIndex(catalog.NewFolder(os.DirFS(dir), hostOwner).WithLocator(near), data, "house")
}

func publishedFolder(data *datadir.Dir) *catalog.Folder {
	gallery := data.Gallery()
	folder := catalog.NewPublishedFolder(gallery, gallery.Owner, publisherName).WithLocator(gallery.Near).WithDates(gallery.Date)
	return withIndex(folder, data, "published")
}
