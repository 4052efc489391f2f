package gate

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

// stall holds bytes and waits for a client that never answers.
func stall(t *testing.T, g *Gate, bytes int) <-chan error {
	t.Helper()
	ticket, interrupted, result := g.Ticket(), make(chan struct{}), make(chan error, 1)
	if err := ticket.Reserve(bytes); err != nil {
		t.Fatal(err)
	}
	go func() {
		err := ticket.AwaitClient(func() error { <-interrupted; return nil }, func() error { close(interrupted); return nil })
		ticket.Release()
		result <- err
	}()
	synctest.Wait()
	return result
}

// outlastWatch lets the gate's last timer fire, so that the test can end.
func outlastWatch() { time.Sleep(2 * StallLimit) }

func TestStalledClientIsDroppedAndSlowOneIsNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		defer outlastWatch()
		g := New(Capacity, 1)
		stalled, slow := stall(t, g, 1<<20), g.Ticket()
		for range 3 {
			err := slow.AwaitClient(func() error { time.Sleep(StallLimit - time.Second); return nil }, func() error { return nil })
			if err != nil {
				t.Fatalf("a client that keeps moving got %v", err)
			}
		}
		if err := <-stalled; !errors.Is(err, ErrStalled) || g.Held() != 0 {
			t.Errorf("got %v, with %d bytes held", err, g.Held())
		}
	})
}

func TestHungStoreHoldsOnlyAQuarter(t *testing.T) {
	g := New(40<<20, 1)
	wait := func(ticket *Ticket, bytes int) error {
		return ticket.Charge(t.Context(), StoreCall, Cost{Scratch: bytes})
	}
	first := g.Ticket()
	// A request that waits again gives back what it held the time before.
	if err := errors.Join(wait(first, 7<<20), wait(first, 7<<20)); err != nil {
		t.Fatal(err)
	}
	if err := wait(g.Ticket(), 2<<20); !errors.Is(err, ErrOverloaded) {
		t.Errorf("a large game took the room of small ones: %v", err)
	}
	for wait(g.Ticket(), 100<<10) == nil {
	}
	if held := g.Held(); held < 9<<20 || held > 10<<20 {
		t.Errorf("those that wait hold %d bytes", held)
	}
	first.EndWork()
	if err := wait(g.Ticket(), 2<<20); err != nil {
		t.Errorf("once the first had ended, another got %v", err)
	}
}

func TestQuietClientsGiveWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		defer outlastWatch()
		g := New(16<<20, 1)
		first, second := stall(t, g, smallSize), stall(t, g, smallSize)
		small, large := g.Ticket(), g.Ticket()
		if err := small.Reserve(1 << 20); !errors.Is(err, ErrOverloaded) {
			t.Errorf("a client was dropped with no time to answer: %v", err)
		}
		time.Sleep(quietForSmall)
		if err := large.Reserve(9 << 20); !errors.Is(err, ErrOverloaded) {
			t.Errorf("a large request was as impatient as a small one: %v", err)
		}
		if err := small.Reserve(1 << 20); err != nil || !errors.Is(<-first, ErrOverloaded) || len(second) > 0 {
			t.Errorf("a small request did not take the room of just the quietest client: %v", err)
		}
		time.Sleep(quietForLarge)
		if err := large.Reserve(9 << 20); err != nil || !errors.Is(<-second, ErrOverloaded) || g.Held() != 10<<20 {
			t.Errorf("a large request got %v, with %d bytes held", err, g.Held())
		}
	})
}
