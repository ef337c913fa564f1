package table

// A Site is a place in code that uses one string key. It caches the key's slot in the shapes that it meets.
type Site struct {
	cacheEntry
	key    Value
	others *[8]cacheEntry // by shape id; nil until a second shape is met
}

type cacheEntry struct {
	shape *Shape
	slot  int    // -1 if the shape lacks the key
	grown *Shape // the shared shape that adding the key has led to, if any
}

// NewSite returns a site for a key, which is a string.
func NewSite(key Value) Site { return Site{key: key} }

// Key returns the site's key.
func (s *Site) Key() Value { return s.key }

// Cached returns the field if it is set and its slot is the one cached last; or else nil.
func (s *Site) Cached(t *Table) Value {
	if t != nil && t.shape == s.shape && uint(s.slot) < uint(len(t.slots)) {
		return t.slots[s.slot]
	}
	return nil
}

// Replace sets the field if [Site.Cached] would return it, and reports whether it has.
func (s *Site) Replace(t *Table, v Value) bool {
	if s.Cached(t) == nil {
		return false
	}
	t.slots[s.slot] = v
	return true
}

// Get returns the field.
func (s *Site) Get(t *Table) Value {
	if t.shape != s.shape {
		s.cache(t.shape)
	}
	if uint(s.slot) < uint(len(t.slots)) {
		return t.slots[s.slot]
	}
	return nil
}

// Set sets the field.
func (s *Site) Set(t *Table, v Value) {
	switch old := s.Get(t); {
	case old != nil || s.slot >= 0 && !t.isOrdered():
		t.slots[s.slot] = v
	case s.grown != nil && v != nil && !t.isOrdered():
		t.grow(s.grown)
		t.slots[len(t.slots)-1] = v
	default:
		t.Set(s.key, v)
		if t.shape != s.shape && t.shape.shared {
			s.grown = t.shape
		}
	}
}

func (s *Site) cache(shape *Shape) {
	if s.shape != nil {
		if s.others == nil {
			s.others = new([8]cacheEntry)
		}
		found := s.others[shape.id%8]
		s.others[s.shape.id%8] = s.cacheEntry
		if found.shape == shape {
			s.cacheEntry = found
			return
		}
	}
	s.cacheEntry = cacheEntry{shape: shape, slot: shape.find(s.key.(string))}
	if s.slot < 0 {
		shape.missCached = true
	}
}
