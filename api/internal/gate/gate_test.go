package gate

import (
	"errors"
	"testing"
	"testing/synctest"
)

func TestLargeRequestsLeaveRoomForSmallOnes(t *testing.T) {
	g := New(100<<20, 1)
	large, larger, small := g.Ticket(), g.Ticket(), g.Ticket()
	if err := large.Reserve(79 << 20); err != nil {
		t.Fatal(err)
	}
	if err := larger.Reserve(9 << 20); !errors.Is(err, ErrOverloaded) {
		t.Errorf("a large request took the reserve: %v", err)
	}
	buffer, err := small.Buffer(2<<20 - 1)
	if err != nil || cap(buffer.Bytes) != 2<<20 {
		t.Fatalf("a small request got %v", err)
	}
	small.Recycle(buffer)
	larger.Release()
	if large.Release(); g.Held() != 0 {
		t.Errorf("%d bytes are still held", g.Held())
	}
}

func TestLongSearchesDoNotBlockShortOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const short, long = 2_000_000, 1_000_000_000
		g := New(Capacity, 1)
		first, second, third := g.Ticket(), g.Ticket(), g.Ticket()
		if err := first.ChargeSearch(t.Context(), long, 1<<20); err != nil {
			t.Fatal(err)
		}
		if err := second.ChargeSearch(t.Context(), long, 0); !errors.Is(err, ErrOverloaded) {
			t.Errorf("two long searches share one core: %v", err)
		}
		if err := third.ChargeSearch(t.Context(), short, 0); err != nil {
			t.Errorf("a short search got %v", err)
		}
		first.EndWork()
		if g.Held() != 0 {
			t.Errorf("%d bytes are still held", g.Held())
		}
		if err := third.ChargeSearch(t.Context(), long, 0); err != nil {
			t.Errorf("the freed core was refused: %v", err)
		}
	})
}
