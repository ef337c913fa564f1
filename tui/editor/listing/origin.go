package listing

import (
	"crypto/sha256"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/bundled"
	"tty8/carts/safefile"
	"tty8/console"
	"tty8/console/machines"
)

const (
	// The file of a [History] is this line, whose number is its version, and then one hash per line.
	historyHeader = "tty8 pasted 1\n"
	maxHistory    = 64
)

// A History holds hashes of recently pasted code and assets, so that they are still recognised after
// the cart is reopened.
type History struct {
	Path  string // empty to keep no file
	Write safefile.Writer

	hashes []string // the oldest first
}

// An Origin says which parts of a cart are unchanged from a starter cart or a paste, and so can be
// replaced without asking.
type Origin struct {
	StockCode, StockAssets bool
	// Starter is the starter cart whose assets the cart has, if any.
	Starter *carts.Cart
}

// Origin compares a cart with the starter carts and the history.
func (h *History) Origin(cart *carts.Cart, machine *console.Machine) Origin {
	h.load()
	code, assets := codeHash(cart.Code), assetsHash(cart)
	origin := Origin{
		StockCode:   slices.Contains(h.hashes, code),
		StockAssets: slices.Contains(h.hashes, assets) || assets == assetsHash(DefaultCart(machine)),
	}
	for _, info := range bundled.Starters() {
		starter, err := bundled.Open(info.Name)
		if err != nil {
			continue
		}
		if its, err := machines.For(starter); err == nil {
			withDefaultAssets(starter, its)
		}
		origin.StockCode = origin.StockCode || codeHash(starter.Code) == code
		sameCode := *cart
		sameCode.Code = starter.Code
		if starter.Equal(&sameCode) {
			origin.StockAssets, origin.Starter = true, starter
		}
	}
	return origin
}

// AddCode records that some code came whole from a paste.
func (h *History) AddCode(code string) { h.add(codeHash(code)) }

// AddAssets records that none of a cart's assets is the user's own work.
func (h *History) AddAssets(cart *carts.Cart) { h.add(assetsHash(cart)) }

func (h *History) add(hash string) {
	writable := h.load()
	h.hashes = append(slices.DeleteFunc(h.hashes, func(old string) bool { return old == hash }), hash)
	h.hashes = h.hashes[max(len(h.hashes)-maxHistory, 0):]
	if writable {
		// If this fails, a later paste only asks for a needless confirmation.
		_ = h.Write.Write(h.Path, []byte(historyHeader+strings.Join(h.hashes, "\n")+"\n"))
	}
}

// load merges in the hashes that other editors have saved. A file of another version is not writable.
func (h *History) load() (writable bool) {
	data, err := os.ReadFile(h.Path)
	if err != nil {
		return h.Path != ""
	}
	lines, ok := strings.CutPrefix(string(data), historyHeader)
	if ok {
		stored := strings.Fields(lines)
		h.hashes = append(slices.DeleteFunc(h.hashes, func(hash string) bool { return slices.Contains(stored, hash) }), stored...)
	}
	return ok
}

// saveID matches the only text that differs between two copies of a starter cart.
var saveID = regexp.MustCompile(`cartdata\("\w+"\)|-- saveid: \S+`)

// codeHash ignores spacing, which saving may change.
func codeHash(code string) string {
	words := strings.Fields(saveID.ReplaceAllLiteralString(code, ""))
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(words, " "))))
}

// assetsHash is the same for assets that differ only in how much blank room they have.
func assetsHash(cart *carts.Cart) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, carts.Diff(&carts.Cart{}, cart))))
}
