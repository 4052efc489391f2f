package gate

// Cost is what a piece of a request takes from the gate.
type Cost struct {
	// Bytes are held until the reply is ready.
	Bytes int
	// Scratch bytes are held until the reply is ready or the request next waits for the store.
	Scratch int
	// Work is in work units, each about a nanosecond on one core. A search of the solver
	// reports its own work and tables, so its cost here is only what it needs to begin.
	Work int
	// WaitsForStore says that a call to the store comes next. See [Ticket.Charge].
	WaitsForStore bool
}

// The costs of all that requests do, each for one of its kind. They are upper bounds.
var (
	// Connection is two goroutines and their buffers.
	Connection = Cost{Bytes: 32 << 10}
	// Header is an entry in the map of headers, and HeaderByte its text.
	Header     = Cost{Bytes: 128}
	HeaderByte = Cost{Bytes: 1}

	// BodyByte pays for a converted copy of the body, its lists and a few grids.
	BodyByte = Cost{Bytes: 3, Work: 4}
	// JSONList is an array in a JSON body, of which a body can hold millions.
	JSONList = Cost{Work: 100}
	// TextByte and TextLine are the extra work of reading a text format.
	TextByte = Cost{Work: 20}
	TextLine = Cost{Work: 100}
	// RevealCase is one case of a text for /reveal, however small its board.
	RevealCase = Cost{Work: 600}

	// DealtCell is a cell of a board that is being dealt and played.
	DealtCell = Cost{Scratch: 8, Work: 15}
	// MeasuredCell is what a range of 3BV adds to that.
	MeasuredCell = Cost{Scratch: 8}
	// SearchedCell is a cell of a position that the solver searches.
	SearchedCell = Cost{Scratch: 200}
	// ReviewedCell is twice that, since a review keeps a position beside the one it searches.
	ReviewedCell = Cost{Scratch: 400}

	// ListedMove is a move, or the verdict on one, on its way into a reply.
	ListedMove = Cost{Scratch: 320}
	// ListedStep is a step of an explanation on its way into a reply.
	ListedStep = Cost{Scratch: 2 << 10}

	// StoreCall is a wait for the store, and the smallest buffer for the reply that follows.
	StoreCall = Cost{Scratch: 4 << 10, WaitsForStore: true}
	// HeldCell and HeldFlag are parts of a held game: decoded, encoded and in the reply.
	HeldCell = Cost{Scratch: 12}
	HeldFlag = Cost{Scratch: 64}

	// TextCell is a cell of a board that is shown as text, in a buffer of up to twice its size.
	TextCell = Cost{Scratch: 10, Work: 30}
	// Pixel is a byte of a paletted image, with its share of the PNG and of that PNG's copies.
	Pixel = Cost{Scratch: 2, Work: 10}
	// PictureEncoder is the compressor of one PNG.
	PictureEncoder = Cost{Scratch: 1500 << 10}

	// Compressor is the state of one gzip writer.
	Compressor = Cost{Bytes: 1 << 20}
)

// Times returns the cost of n such pieces.
func (c Cost) Times(n int) Cost {
	c.Bytes *= n
	c.Scratch *= n
	c.Work *= n
	return c
}

// Sum returns the cost of several pieces.
func Sum(costs ...Cost) (total Cost) {
	for _, c := range costs {
		total.Bytes += c.Bytes
		total.Scratch += c.Scratch
		total.Work += c.Work
		total.WaitsForStore = total.WaitsForStore || c.WaitsForStore
	}
	return total
}

// tableOverhead is what a byte of a search's tables costs, with the spare room and the
// copies of growing slices.
const tableOverhead = 2
