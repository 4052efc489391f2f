package gate

import (
	"math/bits"
	"sync"
)

// Buffers of 2^minClass to 2^maxClass bytes are reused, in powers of two, so
// that a small request never holds a large buffer.
const (
	minClass = 12
	maxClass = 25
)

var pools [maxClass + 1]sync.Pool

// Buffer is reusable memory that a ticket has paid for.
type Buffer struct {
	// Bytes is empty, and its capacity is what was paid. Append to a copy of it.
	Bytes []byte
}

func classOf(size int) int { return max(bits.Len(uint(max(size, 1)-1)), minClass) }

// Buffer reserves and returns an empty buffer with room for at least size bytes, and
// less than twice that. Scratch pays for it as far as that goes. So a request that was
// charged for its reply before it wrote to the store cannot be refused here.
func (t *Ticket) Buffer(size int) (*Buffer, error) {
	class := classOf(size)
	if class <= maxClass {
		size = 1 << class
	}
	prepaid := min(size, t.scratch)
	if err := t.Reserve(size - prepaid); err != nil {
		return nil, err
	}
	t.scratch -= prepaid
	if class <= maxClass {
		if buffer, ok := pools[class].Get().(*Buffer); ok {
			return buffer, nil
		}
	}
	return &Buffer{Bytes: make([]byte, 0, size)}, nil
}

// Recycle gives back a buffer, which may be nil.
func (t *Ticket) Recycle(buffer *Buffer) {
	if buffer == nil {
		return
	}
	t.Return(cap(buffer.Bytes))
	if class := classOf(cap(buffer.Bytes)); class <= maxClass {
		pools[class].Put(buffer)
	}
}
