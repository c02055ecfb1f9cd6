package store

// Seek returns the first key that is not before the one given, and false if there is none.
func (t Table[K, V]) Seek(tx *Tx, from K) (key K, found bool) {
	bucket := t.bucket(tx)
	if bucket == nil {
		return key, false
	}
	raw, _ := bucket.Cursor().Seek(encodeKey(from))
	if raw == nil {
		return key, false
	}
	return decodeKey[K](raw), true
}

// Pack makes this transaction fill the table's pages, which halves the size of records that arrive in order.
func (t Table[K, V]) Pack(tx *Tx) {
	if bucket := t.bucket(tx); bucket != nil {
		bucket.FillPercent = 0.9
	}
}
